import { LiveRoom } from "../rooms/live-room.js";

/**
 * @typedef {object} Seat
 * @property {number} id
 * @property {string} name
 * @property {boolean} guest
 * @property {boolean} nicknamed
 * @property {boolean} deleted
 * @property {number} filled
 * @property {number | null} place
 * @property {number | null} time_ms
 * @property {boolean} away
 * @property {boolean} returned
 * @property {boolean} gave_up
 * @property {boolean} timed_out
 *
 * @typedef {object} State As the API gives it. A socket leaves out the last four.
 * @property {string} code
 * @property {number} revision
 * @property {number} cell_count
 * @property {string | null} starts_at
 * @property {boolean} over
 * @property {string | null} chart
 * @property {string | null} rematch
 * @property {"open" | "begun" | "over" | null} rematch_stage
 * @property {number | null} host
 * @property {boolean} full
 * @property {number | null} awaited
 * @property {Seat[]} seats
 * @property {number | null} you
 * @property {boolean} removed
 * @property {string | null} claimable
 * @property {string} [now]
 */

/** The server shows a player as away who has missed several of these. */
const REPORT_MS = 10_000;
const PATIENCE_MS = 8000;

/** A race, which also tells the server that the player is here and how far they are.
 * @extends {LiveRoom<State>} */
export class Room extends LiveRoom {
  /** Whether to tell the server that the player is here. */
  isPresent;
  /** @type {number | undefined} */
  #unreportedCount;
  #reportedAt = -Infinity;

  /** @param {State} state @param {AbortSignal} signal @param {{isPresent?: boolean}} [options] */
  constructor(state, signal, { isPresent = true } = {}) {
    super("races", state, signal);
    this.isPresent = isPresent;
    // The seat has gone, or this browser has become another player.
    this.addEventListener("refused", () => Object.assign(this.state, { you: null }));
    this.start(["you", "removed", "claimable"]);
  }

  get own() {
    return this.state.seats.find(({ id }) => id === this.state.you);
  }

  get hasRival() {
    return this.state.seats.some(({ id, away }) => id !== this.state.you && !away);
  }

  get isRacing() {
    const { own } = this;
    return Boolean(this.state.starts_at && own && !own.place && !own.gave_up);
  }

  /** Negative once the countdown has ended. */
  get msToStart() {
    return this.state.starts_at ? this.msUntil(this.state.starts_at) : Infinity;
  }

  /** Each count is sent once, or a tab that was taken over would keep putting its own back.
   * @param {number} filled How many cells this player has filled. */
  reportFilled(filled) {
    this.#unreportedCount = filled;
  }

  async report() {
    const { own, state } = this;
    // Only an answer says why the seat has gone.
    if (state.you && !own) return this.refresh().then(() => true);
    const filled = this.#unreportedCount;
    const now = performance.now();
    const hasMoved = this.isRacing && filled !== undefined && filled !== own?.filled;
    const isDue = this.isPresent && now - this.#reportedAt > REPORT_MS;
    if (filled === own?.filled) this.#unreportedCount = undefined;
    if (!own || state.over || !(hasMoved || isDue)) return false;
    await this.act("progress", { filled }, PATIENCE_MS);
    if (this.#unreportedCount === filled) this.#unreportedCount = undefined;
    this.#reportedAt = now;
    return true;
  }
}
