/** @import { Edit, Entry, Move, Rules, TimedAction } from "./types.js" */
import { groupsByCell, judge } from "./rules.js";

const EVERY_NUMBER = ~0;
const bitOf = (/** @type {Entry} */ entry) => (entry === null ? 0 : 1 << entry);

/** Entries, notes and history on any chart of cells and groups. Only `apply` changes them. */
export class Game {
  /** @type {Edit[][]} */ #undo = [];
  /** @type {Edit[][]} */ #redo = [];
  /** @type {Map<number, number>} Each cell's notes that entries took away, and still rule out. */
  #struck = new Map();
  /** @readonly @type {TimedAction[]} */ journal = [];
  /** @readonly @type {Move[]} */ moves = [];
  filled = 0;

  /** @param {Rules} rules @param {TimedAction[]} journal */
  constructor(rules, journal = []) {
    this.rules = rules;
    this.groupsOf = groupsByCell(rules);
    /** @readonly @type {Entry[]} */
    this.entries = Array(rules.cell_count).fill(null);
    /** @readonly @type {number[]} */
    this.notes = Array(rules.cell_count).fill(0);
    for (const action of journal) this.apply(action);
  }

  get canUndo() {
    return this.#undo.length > 0;
  }

  get canRedo() {
    return this.#redo.length > 0;
  }

  get solved() {
    const { cell_count, groups } = this.rules;
    return this.filled === cell_count && groups.every((_, group) => this.verdict(group).right);
  }

  /** @param {number} group */
  verdict(group) {
    return judge(this.rules.groups[group], this.entries);
  }

  /**
   * Carry out an action, and return the cells that changed. One that changes none is forgotten.
   * @param {TimedAction} timed
   */
  apply([ms, action]) {
    const edits =
      typeof action === "string"
        ? (action === "undo" ? this.#undo : this.#redo).pop()
        : action.filter(
            ([cell, entry, notes]) => entry !== this.entries[cell] || notes !== this.notes[cell],
          );
    if (!edits?.length) return [];
    const reversal = edits.map((edit) => this.#edit(ms, edit));
    this.#trackStruck(reversal);
    (action === "undo" ? this.#redo : this.#undo).push(reversal);
    if (typeof action !== "string") this.#redo = [];
    this.journal.push([ms, typeof action === "string" ? action : edits]);
    return edits.map(([cell]) => cell);
  }

  /** @param {number} ms @param {Edit} edit @returns {Edit} The edit that takes it back. */
  #edit(ms, [cell, entry, notes]) {
    /** @type {Edit} */
    const before = [cell, this.entries[cell], this.notes[cell]];
    if (entry !== before[1]) this.moves.push([ms, cell, entry]);
    this.filled += Number(entry !== null) - Number(before[1] !== null);
    this.entries[cell] = entry;
    this.notes[cell] = notes;
    return before;
  }

  /** @param {Edit[]} before How the cells of the last action stood before it. */
  #trackStruck(before) {
    if (before.some(([cell]) => this.entries[cell] !== null)) {
      for (const [cell, , notes] of before) this.#struck.set(cell, this.#struckFrom(cell) | notes);
    }
    for (const cell of new Set(before.flatMap(([edited]) => this.#around(edited)))) {
      const struck = this.#struckFrom(cell) & ~this.notes[cell];
      this.#struck.set(cell, struck && struck & this.#ruledOut(cell, this.entries));
    }
  }

  /** @param {number} cell */
  #struckFrom(cell) {
    return this.#struck.get(cell) ?? 0;
  }

  /** A cell and all that share a group with it. @param {number} cell */
  #around(cell) {
    return this.groupsOf[cell].flatMap((group) => this.rules.groups[group].cells);
  }

  /** The notes that these entries leave no room for. @param {number} cell @param {Entry[]} entries */
  #ruledOut(cell, entries) {
    if (entries[cell] !== null) return EVERY_NUMBER;
    return this.#around(cell).reduce((bits, other) => bits | bitOf(entries[other]), 0);
  }

  /**
   * The edits that set or erase an entry. They strike the new number from the notes that it rules
   * out, and bring back the notes that the old one took away.
   * @param {number} cell @param {Entry} entry @returns {Edit[]}
   */
  entering(cell, entry) {
    const entries = this.entries.with(cell, entry);
    return [...new Set([cell, ...this.#around(cell)])].map((other) => {
      const kept = other === cell ? 0 : this.notes[other] & ~bitOf(entry);
      const struck = this.#struckFrom(other);
      return [other, entries[other], kept | (struck && struck & ~this.#ruledOut(other, entries))];
    });
  }

  /** @returns {Edit[]} The edits that empty the chart. */
  clearing() {
    return this.entries.map((_, cell) => [cell, null, 0]);
  }
}
