/** @import { Action, Attempt, Chart, Flag, Fork, Move, Progress, TimedAction } from "./types.js" */
/** @import { Save } from "../saves/save.js" */

import { queueFinish, sendFinish } from "../saves/finishes.js";
import { timeSpent } from "../saves/precedence.js";
import { isHere } from "../shell/player.js";
import { followSignIn } from "../shell/presence.js";
import { Clock } from "./clock.js";
import { Game } from "./game.js";

const MOVE_LIMIT = 20_000;
/** @type {Flag[]} */
const DISCONTINUITIES = ["discontinuous", "clock-jumped", "suspended"];

/**
 * One chart in play. It lasts as long as the page load, so its clock runs on in the atlas.
 * Its journal is timed by the time spent on the chart.
 * Events: `change` (detail: the cells), `flag`, `finish`, `clockstop`, `arrive`, `leave`, `carryon`
 * (another device's game has replaced this one), `fork`, `unfork`, and `status` for the rest.
 */
export class Session extends EventTarget {
  /** @type {Clock | null} Runs until the first solve. */
  clock = null;
  /** @type {Attempt | null} The server's latest word. */
  attempt = null;
  /** @type {Fork | null} Another device's board, while the player has not chosen. */
  fork = null;
  /** Without Pause, as in a race, time away from the chart always counts. */
  hasPause = true;
  isInView = false;
  /** Aborted as the clock stops. */
  timing = new AbortController();
  /** @type {Set<string>} Forks that the player has put off, until they next come to the chart. */
  #putOff = new Set();
  #player;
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
    this.#player = save.player;
    if (!this.practice) {
      progress.spentMs = timeSpent({ ...progress, journal });
      this.clock = new Clock(Date.now() - progress.startedAt, progress.spentMs, (flag) =>
        this.flag(flag),
      );
    }
    if (attempt) this.learn(attempt);
    else this.#save();
    // The board was filled, but there was no room to store the finish.
    if (this.game.solved && this.clock) this.#finish(this.clock, timeSpent({ journal }));
    const { signal } = this.#open;
    addEventListener("storage", (event) => this.#onStorage(event), { signal });
    // Once the guest's saves have joined the account.
    const onPlayerChange = () => queueMicrotask(() => signal.aborted || this.#followAccount());
    document.addEventListener("playerchange", onPlayerChange, { signal });
  }

  /** Whether nothing has happened that keeps the solve off the leaderboard. */
  get isRanked() {
    return !this.progress.flags.length;
  }

  /** Whether the time is only what was spent on the chart. */
  get skipsTimeAway() {
    return this.hasPause && !this.isRanked;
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
    this.#arrive();
    const ms = this.clock?.spent() ?? 0;
    const cells = this.game.apply([ms, action]);
    if (!cells.length) return cells;
    const { solved } = this.game;
    if (this.clock) this.progress.spentMs = ms;
    if (solved && this.clock) this.#finish(this.clock, ms);
    else this.#save();
    this.dispatchEvent(new CustomEvent("change", { detail: cells }));
    if (solved) this.dispatchEvent(new Event("finish"));
    return cells;
  }

  /** Whether the player can see the board. @param {boolean} isInView */
  setInView(isInView) {
    if (isInView) this.#arrive();
    if (isInView === this.isInView) return;
    this.isInView = isInView;
    if (!this.clock) return;
    if (!isInView) {
      this.clock.leave();
      this.progress.spentMs = this.clock.spent();
      this.#putOff.clear();
      this.saveAgain();
    }
    this.dispatchEvent(new Event(isInView ? "arrive" : "leave"));
  }

  /** Go on from a game that was played elsewhere. @param {TimedAction[]} journal @param {number} spentMs */
  carryOn(journal, spentMs) {
    const isNews = JSON.stringify(journal) !== JSON.stringify(this.game.journal);
    if (isNews) this.game = new Game(this.chart.rules, journal);
    this.progress.spentMs = spentMs;
    this.clock?.standAt(spentMs);
    if (this.isRanked) this.flag("elsewhere");
    this.saveAgain();
    if (isNews) this.dispatchEvent(new Event("carryon"));
  }

  /** @param {Fork} fork */
  offerFork(fork) {
    if (this.fork || this.#putOff.has(fork.id)) return;
    this.fork = fork;
    this.dispatchEvent(new Event("fork"));
  }

  /** The choice was made on another device. */
  withdrawFork() {
    if (!this.fork) return;
    this.fork = null;
    this.dispatchEvent(new Event("unfork"));
  }

  /** @param {boolean | null} takesOther Null puts the choice off, and both boards are kept. */
  settleFork(takesOther) {
    const { fork } = this;
    this.fork = null;
    if (!fork || !this.clock) return;
    if (takesOther === null) this.#putOff.add(fork.id);
    else fork.choose(takesOther);
    if (this.isInView) this.#arrive();
  }

  /** End ranking. Flags are set only before the finish, and never cleared. @param {Flag} flag */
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
    if (reason === "assisted" || (reason && this.isRanked)) this.flag(reason);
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
    if (save.player !== this.#player) this.#followAccount();
    if (save.isIntact()) {
      if (save.problem === "other-tab") save.problem = null;
    } else if (!save.isErased()) return this.yieldToOtherTab();
    this.saveAgain();
  }

  /** Where a guest has signed in and the other's save has won, go on with that. */
  #followAccount() {
    const { save } = this;
    this.#player = save.player;
    if (save.problem || !isHere(save.player) || save.isIntact() || save.isErased()) return;
    const stored = save.read();
    if (!stored) return this.dispatchEvent(new Event("status"));
    // This game's moves go to the server first, so that the player can still choose them.
    this.dispatchEvent(new Event("leave"));
    const { progress, journal } = stored;
    if (this.isRanked) this.flag("account");
    if (progress.solved) {
      this.#stopClock();
      this.practice ||= !this.game.solved;
      this.attempt = null;
      Object.assign(this.progress, progress);
    } else if (this.clock) this.carryOn(journal, timeSpent({ ...progress, journal }));
    this.saveAgain();
  }

  #arrive() {
    if (!this.clock?.isAway) return;
    this.clock.arrive();
    this.dispatchEvent(new Event("status"));
  }

  #stopClock() {
    this.timing.abort();
    this.clock?.stop();
    this.clock = null;
    this.dispatchEvent(new Event("clockstop"));
  }

  /** @param {Clock} clock @param {number} spentMs */
  #finish(clock, spentMs) {
    let played = this.game.moves;
    if (played.length > MOVE_LIMIT) {
      this.flag("too-long");
      played = this.game.entries.map((entry, cell) => /** @type {Move} */ ([spentMs, cell, entry]));
    }
    const timed = (/** @type {number} */ ms) => (this.skipsTimeAway ? ms : clock.elapsedAt(ms));
    const moves = played.map(([ms, cell, entry]) => /** @type {Move} */ ([timed(ms), cell, entry]));
    const timeMs = timed(spentMs);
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
