import { ApiError, get, post } from "../shell/api.js";
import { follow } from "../shell/socket.js";

/**
 * @typedef {object} Seat
 * @property {number} id
 * @property {string} name
 * @property {boolean} guest
 * @property {boolean} deleted
 * @property {number} filled
 * @property {number | null} place
 * @property {number | null} time_ms
 * @property {boolean} away
 * @property {boolean} returned
 * @property {boolean} gave_up
 * @property {boolean} timed_out
 *
 * @typedef {object} State As the API gives it. A socket leaves out the last three.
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
 * @property {string | null} claimable
 * @property {string} [now]
 */

const BEAT_MS = 1000;
const POLL_MS = 2000;
/** The server shows a player as away who has missed several of these. */
const REPORT_MS = 10_000;
const PATIENCE_MS = 8000;

/** A race as the server last told it, by socket or else by polling. Fires `change`, and
 * `gone` if the room has closed. */
export class Room extends EventTarget {
  isOffline = false;
  /** Whether to tell the server that the player is here. */
  isPresent;
  /** @type {number | undefined} */
  #unreportedCount;
  #reportedAt = -Infinity;
  #askedAt = performance.now();
  /** The server's clock less ours. Each answer is a little old, so this is never too large. */
  #clockOffset = -Infinity;
  #signal;

  /** @param {State} state @param {AbortSignal} signal @param {{isPresent?: boolean}} [options] */
  constructor(state, signal, { isPresent = true } = {}) {
    super();
    this.#signal = signal;
    this.isPresent = isPresent;
    this.state = state;
    this.url = `/races/${this.state.code}/`;
    this.path = `races/${this.state.code}/`;
    this.#learn(this.state);
    this.#keepInTouch(follow(this.path, (state) => this.#learn(state), signal));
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
    const { starts_at } = this.state;
    return starts_at ? Date.parse(starts_at) - this.#clockOffset - performance.now() : Infinity;
  }

  /** Each count is sent once, or a tab that was taken over would keep putting its own back.
   * @param {number} filled How many cells this player has filled. */
  reportFilled(filled) {
    this.#unreportedCount = filled;
  }

  /** @param {"join" | "leave" | "start"} action */
  async act(action) {
    this.#learn(await post(`${this.path}${action}/`));
  }

  /** @param {State} state */
  #learn(state) {
    if (this.#signal.aborted) return;
    const { now, you, claimable } = state;
    if (now) {
      this.#clockOffset = Math.max(this.#clockOffset, Date.parse(now) - performance.now());
    }
    if (state.revision >= this.state.revision) this.state = { ...this.state, ...state };
    // An answer that a socket overtook is still the only word on which seat is ours.
    else if (you) Object.assign(this.state, { you, claimable });
    this.isOffline = false;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {{isLive: boolean}} socket */
  async #keepInTouch(socket) {
    while (!this.#signal.aborted) {
      try {
        await this.#exchange(socket.isLive);
      } catch (error) {
        if (this.#signal.aborted) return;
        const status = error instanceof ApiError ? error.status : 0;
        if (status === 404) return this.dispatchEvent(new Event("gone"));
        // The seat has gone, or this browser has become another player.
        if (status === 403) this.state.you = null;
        this.isOffline = status !== 403;
        this.dispatchEvent(new Event("change"));
      }
      await new Promise((wake) => setTimeout(wake, BEAT_MS));
    }
  }

  /** @param {boolean} isLive */
  async #exchange(isLive) {
    const { own } = this;
    const filled = this.#unreportedCount;
    const now = performance.now();
    const hasMoved = this.isRacing && filled !== undefined && filled !== own?.filled;
    const isDue = this.isPresent && now - this.#reportedAt > REPORT_MS;
    if (filled === own?.filled) this.#unreportedCount = undefined;
    if (own && !this.state.over && (hasMoved || isDue)) {
      this.#learn(await post(`${this.path}progress/`, { filled }, PATIENCE_MS));
      if (this.#unreportedCount === filled) this.#unreportedCount = undefined;
      this.#reportedAt = this.#askedAt = now;
    } else if (this.isOffline || (!isLive && now - this.#askedAt > POLL_MS)) {
      this.#askedAt = now;
      this.#learn(await get(this.path));
    }
  }
}
