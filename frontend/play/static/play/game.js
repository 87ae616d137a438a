/** @import { CellEdit, Edit, Entry, Move, Rules, TimedAction } from "./types.js" */
import { groupsByCell, judge } from "./rules.js";

const EVERY_NUMBER = ~0;
const bitOf = (/** @type {Entry} */ entry) => (entry === null ? 0 : 1 << entry);
/** @param {Edit} edit @returns {edit is CellEdit} */
const isOfCell = (edit) => typeof edit[0] === "number";

/** @typedef {Map<string, [name: string, group: number, value: number]>} Marks */
/** @typedef {{entries: Entry[], notes: number[], marks: Marks}} Position */

/** Entries, notes, marks and history on any chart of cells and groups. Only `apply` changes them. */
export class Game {
  /** @type {Edit[][]} */ #undo = [];
  /** @type {Edit[][]} */ #redo = [];
  /** @type {Map<number, number>} Each cell's notes that entries took away, and still rule out. */
  #struck = new Map();
  /** @type {Marks} */ #marks = new Map();
  /** @type {Map<number, Position>} Each checkpoint by its number, since Undo can bring any back. */
  #checkpoints = new Map();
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

  /** How the board stood when the checkpoint was set, while there is one. */
  get checkpoint() {
    return this.#checkpoints.get(this.mark("checkpoint"));
  }

  /** What a tool has written on a group, or 0. @param {string} name */
  mark(name, group = 0) {
    return this.#marks.get(`${name} ${group}`)?.[2] ?? 0;
  }

  /** @param {number} group */
  verdict(group) {
    return judge(this.rules.groups[group], this.entries);
  }

  /**
   * Carry out an action, and return the cells that it bears on. One that changes nothing is forgotten.
   * @param {TimedAction} timed
   */
  apply([ms, action]) {
    const edits =
      typeof action === "string"
        ? (action === "undo" ? this.#undo : this.#redo).pop()
        : action.filter((edit) => this.#changes(edit));
    if (!edits?.length) return [];
    const reversal = edits.map((edit) => this.#edit(ms, edit));
    this.#trackStruck(reversal.filter(isOfCell));
    (action === "undo" ? this.#redo : this.#undo).push(reversal);
    if (typeof action !== "string") this.#redo = [];
    this.journal.push([ms, typeof action === "string" ? action : edits]);
    return edits.flatMap((edit) => {
      if (isOfCell(edit)) return edit[0];
      return edit[0] === "checkpoint" ? [...this.entries.keys()] : this.rules.groups[edit[1]].cells;
    });
  }

  /** @param {Edit} edit */
  #changes(edit) {
    if (!isOfCell(edit)) return edit[2] !== this.mark(edit[0], edit[1]);
    return edit[1] !== this.entries[edit[0]] || edit[2] !== this.notes[edit[0]];
  }

  /** @param {number} ms @param {Edit} edit @returns {Edit} The edit that takes it back. */
  #edit(ms, edit) {
    if (!isOfCell(edit)) {
      const [name, group, value] = edit;
      const before = this.mark(name, group);
      if (name === "checkpoint" && value && !this.#checkpoints.has(value)) {
        const [entries, notes] = [[...this.entries], [...this.notes]];
        this.#checkpoints.set(value, { entries, notes, marks: new Map(this.#marks) });
      }
      this.#marks.set(`${name} ${group}`, edit);
      return [name, group, before];
    }
    const [cell, entry, notes] = edit;
    /** @type {CellEdit} */
    const before = [cell, this.entries[cell], this.notes[cell]];
    if (entry !== before[1]) this.moves.push([ms, cell, entry]);
    this.filled += Number(entry !== null) - Number(before[1] !== null);
    this.entries[cell] = entry;
    this.notes[cell] = notes;
    return before;
  }

  /** @param {CellEdit[]} before How the cells of the last action stood before it. */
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

  /** A cell and all that must differ from it. @param {number} cell */
  #around(cell) {
    const groups = this.groupsOf[cell].map((group) => this.rules.groups[group]);
    return groups.flatMap(({ cells, distinct }) => (distinct ? cells : []));
  }

  /** The notes that these entries leave no room for. @param {number} cell @param {Entry[]} entries */
  #ruledOut(cell, entries) {
    if (entries[cell] !== null) return EVERY_NUMBER;
    return this.#around(cell).reduce((bits, other) => bits | bitOf(entries[other]), 0);
  }

  /**
   * The edits that set or erase entries. They strike the new number from the notes that it rules
   * out, and bring back the notes that the old one took away.
   * @param {number | number[]} where @param {Entry} entry @returns {Edit[]}
   */
  entering(where, entry) {
    const cells = new Set([where].flat());
    const entries = [...this.entries];
    for (const cell of cells) entries[cell] = entry;
    const around = [...cells].flatMap((cell) => this.#around(cell));
    return [...new Set([...cells, ...around])].map((other) => {
      const kept = cells.has(other) ? 0 : this.notes[other] & ~bitOf(entry);
      const struck = this.#struckFrom(other);
      return [other, entries[other], kept | (struck && struck & ~this.#ruledOut(other, entries))];
    });
  }

  /** The edits that note a number in those cells that are empty, or rub it out if all have it.
   * @param {number[]} cells @param {number} number @returns {Edit[]} */
  noting(cells, number) {
    const bit = 1 << number;
    const empty = cells.filter((cell) => this.entries[cell] === null);
    const wanted = empty.every((cell) => this.notes[cell] & bit) ? 0 : bit;
    return empty.map((cell) => [cell, null, (this.notes[cell] & ~bit) | wanted]);
  }

  /** @returns {Edit[]} The edits that set a checkpoint, or lift it and keep what was entered since. */
  togglingCheckpoint() {
    return [["checkpoint", 0, this.checkpoint ? 0 : this.#checkpoints.size + 1]];
  }

  /** The edits that lead back to a position, or with none to the empty chart.
   * @param {Position} [position] @returns {Edit[]} */
  restoring(position) {
    /** @type {Edit[]} */
    const edits = this.entries.map((_, cell) => [
      cell,
      position?.entries[cell] ?? null,
      position?.notes[cell] ?? 0,
    ]);
    for (const [key, [name, group]] of this.#marks) {
      edits.push([name, group, position?.marks.get(key)?.[2] ?? 0]);
    }
    return edits;
  }
}
