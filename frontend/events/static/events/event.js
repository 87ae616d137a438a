import { LiveRoom } from "../rooms/live-room.js";

/**
 * @typedef {{state: "begun" | "solved" | "late", time_ms: number | null, hint: boolean,
 *   reload: boolean}} Cell
 *
 * @typedef {object} Member
 * @property {number} id
 * @property {string} name
 * @property {boolean} host
 * @property {boolean} looked
 * @property {number | null} place
 * @property {number} solved
 * @property {number} total_ms
 * @property {(Cell | null)[]} charts
 *
 * @typedef {object} State As the API gives it. A socket leaves out the last five.
 * @property {string} code
 * @property {number} revision
 * @property {string} title
 * @property {string} opens_at
 * @property {string} closes_at
 * @property {string} expires_at
 * @property {boolean} door_open
 * @property {boolean} host_has_looked
 * @property {object[]} charts
 * @property {Member[]} members
 * @property {number | null} you
 * @property {boolean} is_host
 * @property {{id: number, code: string}[]} personal_codes
 * @property {{id: number, name: string}[]} removed
 * @property {string} [now]
 */

/** A larger event has more pollers, and each gets a larger table. */
const POLL_MS_A_MEMBER = 50;

/** @extends {LiveRoom<State>} */
export class LiveEvent extends LiveRoom {
  /** @type {State} As the socket has told it, since its changes fit no other state. */
  #heard;

  /** @param {State} state @param {AbortSignal} signal */
  constructor(state, signal) {
    super("events", state, signal);
    this.#heard = state;
    this.pollMs += POLL_MS_A_MEMBER * state.members.length;
    this.start(["you", "personal_codes", "removed"]);
  }

  get own() {
    return this.state.members.find(({ id }) => id === this.state.you);
  }

  get stage() {
    if (this.msUntil(this.state.opens_at) > 0) return "coming";
    return this.msUntil(this.state.closes_at) > 0 ? "open" : "closed";
  }

  /** @param {number | null} id */
  personalCodeOf(id) {
    return this.state.personal_codes.find((each) => each.id === id)?.code;
  }

  /** @param {State & {changed?: Member[], gone?: number[]}} message */
  hear({ changed, gone = [], ...rest }) {
    this.#heard = changed ? { ...this.#heard, ...rest } : rest;
    if (changed) {
      const rows = new Map(this.#heard.members.map((row) => [row.id, row]));
      for (const row of changed) rows.set(row.id, { ...rows.get(row.id), ...row });
      for (const id of gone) rows.delete(id);
      const rank = (/** @type {Member} */ { place }) => place ?? rows.size + 1;
      this.#heard.members = [...rows.values()].sort((a, b) => rank(a) - rank(b) || a.id - b.id);
    }
    this.learn(this.#heard);
  }
}
