/** @import { Action, Attempt, Chart, Flag, Move, Progress, TimedAction } from "./types.js" */
/** @import { Save } from "../saves/save.js" */

import { queueFinish, sendFinish } from "../saves/finishes.js";
import { isHere } from "../shell/player.js";
import { followSignIn } from "../shell/presence.js";
import { Clock } from "./clock.js";
import { Game } from "./game.js";

const MOVE_LIMIT = 20_000;
/** @type {Flag[]} */
const DISCONTINUITIES = ["discontinuous", "clock-jumped", "suspended"];

/**
 * One chart in play. It lasts as long as the page load, so its clock runs on in the atlas.
 * Events: `change` (detail: the cells), `flag`, `finish`, and `status` for anything else.
 */
export class Session extends EventTarget {
  /** @type {Clock | null} Runs until the first solve. */
  clock = null;
  /** @type {Attempt | null} The server's latest word. */
  attempt = null;
  #open = new AbortController();
  #finishIsUnstored = false;

  /**
   * @param {Save} save @param {Chart} chart @param {Progress} progress
   * @param {TimedAction[]} journal @param {Attempt | null} attempt
   */
  constructor(save, chart, progress, journal, attempt) {
    super();
    this.save = save;
    this.chart = chart;
    this.progress = progress;
    this.game = new Game(chart.rules, journal);
    this.practice = progress.solved;
    const lastMoveMs = journal.at(-1)?.[0] ?? 0;
    if (!this.practice) {
      const elapsedMs = Math.max(Date.now() - progress.startedAt, lastMoveMs);
      this.clock = new Clock(elapsedMs, (flag) => this.flag(flag));
    }
    if (attempt) this.learn(attempt);
    else this.#save();
    // The board was filled, but there was no room to store the finish.
    if (this.game.solved && this.clock) this.#finish(lastMoveMs);
    const { signal } = this.#open;
    addEventListener("storage", (event) => this.#onStorage(event), { signal });
  }

  /** The first solve's time: the server's where it has one. */
  get timeMs() {
    return this.attempt?.time_ms ?? this.attempt?.local_time_ms ?? this.progress.timeMs;
  }

  get isClaimable() {
    return this.attempt?.time_ms != null && !this.attempt.claim;
  }

  /** @param {Action} action @returns {number[]} The cells that changed. */
  act(action) {
    if (this.game.solved || !isHere(this.save.player)) return [];
    const ms = this.clock?.read() ?? 0;
    const cells = this.game.apply([ms, action]);
    if (!cells.length) return cells;
    const { solved } = this.game;
    if (solved && this.clock) this.#finish(ms);
    else this.#save();
    this.dispatchEvent(new CustomEvent("change", { detail: cells }));
    if (solved) this.dispatchEvent(new Event("finish"));
    return cells;
  }

  /** Keep the time local. Flags are set only before the finish, and never cleared. @param {Flag} flag */
  flag(flag) {
    if (!this.clock || this.progress.flags.includes(flag)) return;
    this.progress.flags.push(flag);
    this.#save();
    this.dispatchEvent(new CustomEvent("flag", { detail: flag }));
  }

  /** Take in the server's view, which knows of other devices and of lost storage. @param {Attempt} attempt */
  learn(attempt) {
    this.attempt = attempt;
    this.progress.attempt = attempt.id;
    const { mode, reason } = attempt;
    if (reason === "assisted" || (reason && !this.progress.flags.length)) this.flag(reason);
    if (mode === "practice" && this.clock) {
      this.#stopClock();
      this.practice = this.progress.solved = true;
    }
    this.progress.timeMs = this.timeMs;
    this.saveAgain();
  }

  /** Leave a solved board for an empty, untimed one. */
  beginPractice() {
    this.practice = true;
    this.game = new Game(this.chart.rules);
    this.saveAgain();
  }

  /** Stop saving, and play on in memory. */
  yieldToOtherTab() {
    this.save.problem = "other-tab";
    this.flag("other-tab");
    this.dispatchEvent(new Event("status"));
  }

  /** Replace a save that cannot be read with the game as it stands. */
  replaceSave() {
    this.save.discard();
    this.saveAgain();
  }

  /** Save, and have the page show how that went. */
  saveAgain() {
    this.#save();
    this.dispatchEvent(new Event("status"));
  }

  close() {
    this.#stopClock();
    this.#open.abort();
  }

  /** @param {StorageEvent} event */
  async #onStorage({ key }) {
    const { save } = this;
    if (!save.holds(key)) return;
    // A tab that signs in moves the guest's saves to the account, and that interrupts nothing.
    await followSignIn();
    if (!isHere(save.player)) return;
    if (save.isIntact()) {
      if (save.problem === "other-tab") save.problem = null;
    } else if (!save.isErased()) return this.yieldToOtherTab();
    this.saveAgain();
  }

  #stopClock() {
    this.clock?.stop();
    this.clock = null;
    this.dispatchEvent(new Event("clockstop"));
  }

  /** @param {number} timeMs */
  #finish(timeMs) {
    let { moves } = this.game;
    if (moves.length > MOVE_LIMIT) {
      this.flag("too-long");
      moves = this.game.entries.map((entry, cell) => /** @type {Move} */ ([timeMs, cell, entry]));
    }
    this.#stopClock();
    const { attempt, flags } = this.progress;
    const discontinuous = flags.some((flag) => DISCONTINUITIES.includes(flag));
    const interrupted = flags.some((flag) => ![...DISCONTINUITIES, "assisted"].includes(flag));
    const log = { elapsed_ms: timeMs, moves, interrupted, discontinuous };
    const stored = queueFinish({ slug: this.save.slug, attempt, log });
    if (!stored) this.#save();
    this.#finishIsUnstored = !stored;
    Object.assign(this.progress, { solved: true, timeMs });
    this.#save();
    sendFinish(this.save.slug);
  }

  #save() {
    if (!isHere(this.save.player)) return;
    // Until the server has a finish that storage refused, the saved moves are its only record.
    if (this.#finishIsUnstored && this.attempt?.mode !== "practice") return;
    const { chart, progress, game } = this;
    this.save.write(chart, progress, game.solved && progress.solved ? [] : game.journal);
  }
}
