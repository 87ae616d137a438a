/** @import { Flag } from "./types.js" */

const DRIFT_LIMIT_MS = 2000;
const STALL_LIMIT_MS = 10_000;

/** Times a first solve by the monotonic clock, and reports whatever breaks its continuity. */
export class Clock {
  #origin;
  #onBreak;
  #skew = Date.now() - performance.now();
  #lastCheck = performance.now();
  // Hidden pages have their timers throttled, so a gap proves a stall only if it was all in view.
  #stayedVisible = !document.hidden;
  #running = new AbortController();
  #watch = setInterval(() => this.read(), 1000);

  /** @param {number} elapsedMs @param {(flag: Flag) => void} onBreak */
  constructor(elapsedMs, onBreak) {
    this.#origin = performance.now() - elapsedMs;
    this.#onBreak = onBreak;
    const { signal } = this.#running;
    const onVisibility = () => {
      this.#stayedVisible = false;
      this.read();
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
    document.addEventListener("resume", () => onBreak("suspended"), { signal });
    addEventListener("pageshow", (event) => event.persisted && onBreak("suspended"), { signal });
  }

  /** The elapsed milliseconds. Every reading checks the clock, so no break can slip past a finish. */
  read() {
    const now = performance.now();
    const drift = Date.now() - now - this.#skew;
    const stalled = this.#stayedVisible && now - this.#lastCheck > STALL_LIMIT_MS;
    this.#lastCheck = now;
    this.#stayedVisible = !document.hidden;
    if (Math.abs(drift) > DRIFT_LIMIT_MS) {
      this.#skew += drift;
      // The monotonic clock stops while a machine sleeps, but that time belongs to the solve.
      this.#origin -= Math.max(drift, 0);
      this.#onBreak("clock-jumped");
    } else if (stalled) {
      this.#onBreak("suspended");
    }
    return Math.floor(now - this.#origin);
  }

  stop() {
    clearInterval(this.#watch);
    this.#running.abort();
  }
}
