/** @import { Edit, Entry, Move, Rules, TimedAction } from "./types.js" */
import { groupsByCell, judge } from "./rules.js";

/** Entries, notes and history on any chart of cells and groups. Only `apply` changes them. */
export class Game {
  /** @type {Edit[][]} */ #undo = [];
  /** @type {Edit[][]} */ #redo = [];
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

  /**
   * The edits that set or erase an entry, and strike that number from the notes it rules out.
   * @param {number} cell @param {Entry} entry @returns {Edit[]}
   */
  entering(cell, entry) {
    const bit = entry === null ? 0 : 1 << entry;
    const struck = this.groupsOf[cell]
      .flatMap((group) => this.rules.groups[group].cells)
      .filter((other) => other !== cell && this.notes[other] & bit)
      .map((other) => /** @type {Edit} */ ([other, null, this.notes[other] & ~bit]));
    return [[cell, entry, 0], ...struck];
  }

  /** @returns {Edit[]} The edits that empty the chart. */
  clearing() {
    return this.entries.map((_, cell) => [cell, null, 0]);
  }
}
