/** @import { Action, Chart, Entry, Hint } from "../play/types.js" */

import { Game } from "../play/game.js";

/** @typedef {Chart & {entries: Entry[], solution: number[], hint?: Hint}} Exercise */

/** Stands in for a session in a view: a part-filled chart, with no clock and no save. */
export class Position {
  /** Whether the coach is waiting for a move. */
  isOpen = false;

  /** @param {Exercise} exercise @param {() => void} onFilled A move would change a given entry. */
  constructor(exercise, onFilled) {
    this.chart = exercise;
    this.onFilled = onFilled;
    this.game = new Game(exercise.rules);
    // Outside the history, so that Undo leaves them.
    this.game.entries.splice(0, Infinity, ...exercise.entries);
    this.game.filled = exercise.entries.filter((entry) => entry !== null).length;
  }

  /** The cell that the player has filled, or -1. */
  get entered() {
    return this.game.entries.findIndex((entry, cell) => entry !== this.chart.entries[cell]);
  }

  /** @param {Action} action @returns {number[]} The cells that changed. */
  act(action) {
    if (!this.isOpen) return [];
    const { entries } = this.chart;
    // The first edit is the cell that was written in. Erasing a selection changes others too.
    const touchesGiven = (typeof action === "string" ? [] : action).some(
      ([cell, entry], at) =>
        typeof cell === "number" && entries[cell] !== null && (!at || entry !== entries[cell]),
    );
    if (!touchesGiven) return this.game.apply([0, action]);
    this.onFilled();
    return [];
  }
}
