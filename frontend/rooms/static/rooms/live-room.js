import { ApiError, get, post } from "../shell/api.js";
import { follow } from "../shell/socket.js";

/** @typedef {{code: string, revision: number, you: number | null, now?: string}} RoomState */

const BEAT_MS = 1000;

/**
 * A race or an event as the server last told it, by socket or else by polling. It fires `change`,
 * `refused` if the server no longer knows the player as a member, and `gone` if the room has gone.
 * @template {RoomState} State
 */
export class LiveRoom extends EventTarget {
  isOffline = false;
  pollMs = 2000;
  /** @type {(keyof State)[]} */
  #personal = [];
  #personalRevision = -1;
  #askedAt = performance.now();
  /** The server's clock less ours. Each answer is a little old, so this is never too large. */
  #clockOffset = -Infinity;
  #socket = { isLive: false };
  #following = new AbortController();
  #signal;

  /** @param {string} folder @param {State} state @param {AbortSignal} signal */
  constructor(folder, state, signal) {
    super();
    this.#signal = signal;
    this.state = state;
    this.path = `${folder}/${state.code}/`;
    this.url = `/${this.path}`;
  }

  /** A subclass calls this once it is whole.
   * @param {(keyof State)[]} personal What only answers to this player hold, and no socket does. */
  start(personal) {
    this.#personal = personal;
    const signal = this.#signal;
    this.learn(this.state);
    this.#follow();
    signal.addEventListener("abort", () => this.#following.abort());
    // A private feed admits a socket as the player who opened it.
    document.addEventListener("playerchange", () => this.#follow(), { signal });
    this.#keepInTouch();
  }

  /** By the server's clock, and negative once it has passed. @param {string} moment */
  msUntil(moment) {
    return Date.parse(moment) - this.#clockOffset - performance.now();
  }

  /** @param {string} action @param {object} [body] @param {number} [timeoutMs] */
  async act(action, body, timeoutMs) {
    this.learn(await post(`${this.path}${action}/`, body, timeoutMs));
  }

  async refresh() {
    this.#askedAt = performance.now();
    this.learn(await get(this.path));
  }

  /** @param {any} message A socket's. */
  hear(message) {
    this.learn(message);
  }

  /** Each second, a chance to tell the server something. @returns {Promise<boolean>} If it did. */
  async report() {
    return false;
  }

  /** @param {State} state */
  learn(state) {
    if (this.#signal.aborted) return;
    if (state.revision >= this.state.revision) this.state = { ...this.state, ...state };
    if (state.now) {
      this.#clockOffset = Math.max(this.#clockOffset, Date.parse(state.now) - performance.now());
      // An answer that a socket overtook is still the only word on what is the player's.
      if (state.revision >= this.#personalRevision) {
        this.#personalRevision = state.revision;
        for (const key of this.#personal) this.state[key] = state[key];
      }
    }
    this.isOffline = false;
    this.dispatchEvent(new Event("change"));
  }

  #follow() {
    this.#following.abort();
    this.#following = new AbortController();
    this.#socket = follow(this.path, (message) => this.hear(message), this.#following.signal);
  }

  async #keepInTouch() {
    // A device that has slept has lost time, and only an answer can set its clock again.
    for (let beat = Date.now(); !this.#signal.aborted; ) {
      const hasSlept = Date.now() - beat > 5 * BEAT_MS && !document.hidden;
      const isDue = !this.#socket.isLive && performance.now() - this.#askedAt > this.pollMs;
      try {
        if (await this.report()) this.#askedAt = performance.now();
        else if (this.isOffline || isDue || hasSlept) await this.refresh();
      } catch (error) {
        if (this.#signal.aborted) return;
        const status = error instanceof ApiError ? error.status : 0;
        if (status === 404) return this.dispatchEvent(new Event("gone"));
        if (status === 403) this.dispatchEvent(new Event("refused"));
        this.isOffline = status !== 403;
        this.dispatchEvent(new Event("change"));
      }
      if (!document.hidden) beat = Date.now();
      await new Promise((wake) => setTimeout(wake, BEAT_MS));
    }
  }
}
