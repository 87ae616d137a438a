/** @import { Flag } from "./types.js" */

const DRIFT_LIMIT_MS = 2000;
const STALL_LIMIT_MS = 10_000;

/**
 * Times a first solve by the monotonic clock, and reports whatever breaks its continuity.
 * It has two readings: the time elapsed, and the part of that which was spent on the chart.
 */
export class Clock {
  #origin;
  #onBreak;
  /** @type {{spentMs: number, awayMs: number}[]} Both totals, each time that the player came back. */
  #arrivals = [];
  /** @type {number | null} The time spent, for as long as the player is away. */
  #leftAt;
  #skew = Date.now() - performance.now();
  #lastCheck = performance.now();
  // Hidden pages have their timers throttled, so a gap proves a stall only if it was all in view.
  #stayedVisible = !document.hidden;
  #running = new AbortController();
  #watch = setInterval(() => this.elapsed(), 1000);

  /** @param {number} elapsedMs @param {number} spentMs @param {(flag: Flag) => void} onBreak */
  constructor(elapsedMs, spentMs, onBreak) {
    this.#origin = performance.now() - Math.max(elapsedMs, spentMs);
    this.#leftAt = spentMs;
    this.#onBreak = onBreak;
    const { signal } = this.#running;
    const onVisibility = () => {
      this.#stayedVisible = false;
      this.elapsed();
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
    document.addEventListener("resume", () => onBreak("suspended"), { signal });
    addEventListener("pageshow", (event) => event.persisted && onBreak("suspended"), { signal });
  }

  get isAway() {
    return this.#leftAt !== null;
  }

  /** Every reading checks the clock, so no break can slip past a finish. */
  elapsed() {
    const now = performance.now();
    const drift = Date.now() - now - this.#skew;
    const gap = now - this.#lastCheck;
    const stalled = this.#stayedVisible && gap > STALL_LIMIT_MS;
    this.#lastCheck = now;
    this.#stayedVisible = !document.hidden;
    if (stalled) this.#discount(gap);
    if (Math.abs(drift) > DRIFT_LIMIT_MS) {
      this.#skew += drift;
      // The monotonic clock stops while a machine sleeps, but that time has elapsed too.
      this.#origin -= Math.max(drift, 0);
      this.#discount(Math.max(drift, 0));
      this.#onBreak("clock-jumped");
    } else if (stalled) {
      this.#onBreak("suspended");
    }
    return Math.floor(now - this.#origin);
  }

  spent() {
    const elapsedMs = this.elapsed();
    return this.#leftAt ?? elapsedMs - (this.#arrivals.at(-1)?.awayMs ?? 0);
  }

  /** The time that had elapsed when so much had been spent. @param {number} spentMs */
  elapsedAt(spentMs) {
    const arrival = this.#arrivals.findLast((arrival) => arrival.spentMs <= spentMs);
    return spentMs + (arrival?.awayMs ?? 0);
  }

  arrive() {
    const spentMs = this.#leftAt;
    if (spentMs === null) return;
    this.#arrivals.push({ spentMs, awayMs: this.elapsed() - spentMs });
    this.#leftAt = null;
  }

  leave() {
    this.#leftAt = this.spent();
  }

  /** Stand at another device's time until the player arrives. @param {number} spentMs */
  standAt(spentMs) {
    const behindMs = Math.max(spentMs - this.elapsed(), 0);
    this.#origin -= behindMs;
    this.#arrivals = [];
    this.#leftAt = spentMs;
  }

  stop() {
    clearInterval(this.#watch);
    this.#running.abort();
  }

  /** @param {number} ms Time in which the page did not run. */
  #discount(ms) {
    const arrival = this.#arrivals.at(-1);
    if (arrival && !this.isAway) arrival.awayMs += Math.floor(ms);
  }
}
