// Keeps a first solve and the server's copies of it in step. No move and no finish waits for this.

/** @import { Copy, Listing } from "../saves/copies.js" */
/** @import { Session } from "./session.js" */
/** @import { TimedAction } from "./types.js" */
import { isBehind, isFinal, listCopies, noteCopied, sendCopy, sentOf } from "../saves/copies.js";
import { readActions } from "../saves/format.js";
import { areForked, replaces, timeSpent } from "../saves/precedence.js";
import { notify } from "../shell/announce.js";
import { ApiError } from "../shell/api.js";
import { gettext } from "../shell/gettext.js";
import { currentPlayer, isHere } from "../shell/player.js";

const SEND_MS = 3000;
const LOOK_MS = 4000;
/** A chart that has just opened need not ask again as it is shown. */
const FRESH_MS = 1000;
/** A chart that is still ranked was open nowhere else when the server last spoke. */
const LONGEST_WAIT_MS = 30_000;

export class Courier {
  #session;
  #timer = 0;
  #dueAt = Infinity;
  #heardAt = performance.now();
  #turn = 0;
  #failures = 0;
  /** The server will take no more of this history. */
  #isRefused = false;
  /** @type {Map<string, Copy>} To be dropped by the next call that gets through. */
  #needless = new Map();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const { signal } = session.timing;
    const now = () => this.exchange();
    session.addEventListener("change", () => this.#plan(SEND_MS), { signal });
    session.addEventListener("flag", () => this.#plan(LOOK_MS), { signal });
    session.addEventListener("leave", now, { signal });
    const onArrival = () =>
      performance.now() > this.#heardAt + FRESH_MS ? now() : this.#planNext();
    session.addEventListener("arrive", onArrival, { signal });
    for (const type of ["online", "focus"]) addEventListener(type, now, { signal });
    for (const type of ["playerchange", "signinchange"])
      document.addEventListener(type, () => this.#plan(0), { signal });
  }

  get #begun() {
    const { save, progress, game } = this.#session;
    return { slug: save.slug, progress, journal: game.journal };
  }

  get #isActive() {
    const { clock, save } = this.#session;
    const isOwn = save.player === currentPlayer().key && isHere(save.player);
    return clock !== null && isOwn && save.problem !== "other-tab";
  }

  get #hasNews() {
    return !this.#isRefused && (this.#needless.size > 0 || isBehind(this.#begun));
  }

  /** Send what is new here, and take in what is new elsewhere. */
  async exchange(isWatching = this.#session.isInView) {
    clearTimeout(this.#timer);
    this.#dueAt = Infinity;
    if (!this.#isActive || !(this.#hasNews || isWatching)) return;
    const turn = ++this.#turn;
    const [begun, dropped] = [this.#begun, [...this.#needless.values()]];
    try {
      const listing = await (this.#hasNews ? sendCopy(begun, dropped) : listCopies(begun));
      for (const { id } of dropped) this.#needless.delete(id);
      this.#failures = 0;
      this.#heardAt = performance.now();
      const isFresh = turn === this.#turn && begun.journal === this.#begun.journal;
      if (isFresh && this.#isActive) this.#takeIn(listing);
    } catch (error) {
      this.#failures++;
      this.#noteRefusal(error);
    }
    this.#planNext();
  }

  #planNext() {
    if (!this.#isActive) return;
    const lookMs = this.#session.isRanked ? LONGEST_WAIT_MS : LOOK_MS;
    this.#plan((this.#hasNews ? SEND_MS : lookMs) * 1.5 ** this.#failures);
  }

  /** @param {number} waitMs */
  #plan(waitMs) {
    const ms = Math.min(waitMs, LONGEST_WAIT_MS);
    const leftMs = this.#dueAt - performance.now();
    // A timer that is overdue was held back, as by sleep, and may be for longer.
    if (leftMs > 0 && leftMs <= ms) return;
    this.#dueAt = performance.now() + ms;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.exchange(), ms);
  }

  /** @param {unknown} error */
  #noteRefusal(error) {
    if (!(error instanceof ApiError)) throw error;
    if (!isFinal(error) || this.#isRefused) return;
    this.#isRefused = true;
    if (error.status === 413) notify(error.message, "warning");
  }

  /** @param {Listing} listing */
  #takeIn({ attempt, saves }) {
    const session = this.#session;
    const known = session.attempt;
    if (attempt.reason === "interrupted" && session.isRanked) session.flag("elsewhere");
    if (attempt.id !== known?.id || attempt.mode !== known.mode || attempt.reason !== known.reason)
      session.learn(attempt);
    // A solved chart has no copies.
    if (!session.clock && session.isInView)
      notify(gettext("You have solved this chart on another device."));
    const journals = saves.map((copy) => this.#read(copy));
    for (const [index, copy] of saves.entries()) {
      const journal = journals[index];
      if (journal && !copy.is_dropped) this.#compare(copy, journal, saves);
    }
    const offered = saves.findIndex(({ id, is_dropped }) => id === session.fork?.id && !is_dropped);
    const rival = journals[offered];
    if (!rival || !areForked(rival, session.game.journal)) session.withdrawFork();
  }

  /** Null for a history that a newer version wrote. @param {Copy} copy */
  #read({ actions, length }) {
    try {
      const { chart, game } = this.#session;
      if (!actions) return game.journal.slice(0, length);
      return readActions(JSON.stringify(actions), chart.rules);
    } catch {
      return null;
    }
  }

  /** @param {Copy} copy @param {TimedAction[]} journal @param {Copy[]} all */
  #compare(copy, journal, all) {
    const session = this.#session;
    const { id } = sentOf(this.#begun);
    const ownCopy = all.find((other) => other.id === id);
    const own = { solved: false, journal: session.game.journal, spentMs: session.clock?.spent() };
    const coming = { solved: false, journal, spentMs: copy.spent_ms };
    const spentMs = timeSpent(coming);
    const keepOwn = () => copy !== ownCopy && this.#needless.set(copy.id, copy);
    const goOnWithCopy = () => {
      noteCopied(this.#begun, copy.id);
      if (ownCopy && ownCopy !== copy && !ownCopy.is_dropped) this.#needless.set(id, ownCopy);
    };
    const takeCopy = () => {
      session.carryOn(journal, spentMs);
      goOnWithCopy();
    };
    if (areForked(journal, own.journal)) {
      // The next call gives this board a copy of its own, and the question comes then.
      if (copy === ownCopy) return;
      // The player has already chosen against this board, on another device.
      if (ownCopy?.is_dropped && ownCopy.length >= own.journal.length) return takeCopy();
      const choose = (/** @type {boolean} */ isOther) => {
        if (isOther) takeCopy();
        else keepOwn();
        this.exchange();
      };
      session.offerFork({ id: copy.id, journal, spentMs, savedAt: copy.saved_at, choose });
    } else if (replaces(coming, own)) takeCopy();
    else if (journal.length < own.journal.length) keepOwn();
    else if (copy !== ownCopy) goOnWithCopy();
  }
}
