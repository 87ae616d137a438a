/** @import { Chart, Progress, StorageProblem, TimedAction } from "../play/types.js" */
import { currentPlayer } from "../shell/player.js";
import { check, readActions, readClues, readProgress, writeClues } from "./format.js";
import {
  chartKey,
  currentKeyOf,
  keysUnder,
  partsUnder,
  StorageFault,
  sentKey,
  VERSION,
} from "./keys.js";

/** A move rewrites only the journal's last page, so it costs the same however long the game. */
const PAGE_LENGTH = 50;

/** One player's save of one chart. It writes over nothing but what it read or wrote itself. */
export class Save {
  /** @type {StorageProblem | null} */ problem = null;
  /** @type {Map<string, string>} What each part should hold, if no other tab has written. */
  #known = new Map();
  /** @type {TimedAction[]} */ #journal = [];
  #savedLength = 0;
  #player = currentPlayer().key;

  /** @param {string} slug */
  constructor(slug) {
    this.slug = slug;
  }

  get player() {
    this.#player = currentKeyOf(this.#player);
    return this.#player;
  }

  /** @returns {{chart: Chart, progress: Progress, journal: TimedAction[]} | null} */
  read() {
    this.#forget();
    try {
      const head = this.#read("progress");
      const finish = localStorage.getItem(this.#key("finish"));
      if (finish !== null) check(JSON.parse(finish).version);
      if (head === null) {
        // Left by a first save that ran out of room, and free to be replaced.
        this.#read("clues");
        return null;
      }
      const progress = readProgress(head);
      const chart = readClues(this.#read("clues") ?? "");
      const journal = [];
      for (let page = 0; ; page++) {
        const text = this.#read(`moves:${page}`);
        if (text === null) {
          check(this.#read(`moves:${page + 1}`) === null);
          break;
        }
        check(journal.length === page * PAGE_LENGTH);
        journal.push(...readActions(text, chart.rules));
      }
      return { chart, progress, journal };
    } catch (error) {
      this.#report(error, "damaged");
      return null;
    }
  }

  /**
   * Bring the save up to date. A full store is tried again at the next move.
   * @param {Chart} chart @param {Progress} progress @param {TimedAction[]} journal
   */
  write(chart, progress, journal) {
    if (this.problem && this.problem !== "full") return;
    try {
      if (this.isErased()) this.#forget();
      const fresh = journal !== this.#journal;
      if (fresh || this.problem) this.#write("clues", writeClues(chart));
      this.#write("progress", JSON.stringify({ version: VERSION, ...progress }));
      if (fresh) this.#adopt(journal);
      while (this.#savedLength < journal.length) {
        const page = Math.floor(this.#savedLength / PAGE_LENGTH);
        const actions = journal.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH);
        this.#write(`moves:${page}`, JSON.stringify(actions));
        this.#savedLength = page * PAGE_LENGTH + actions.length;
      }
      this.problem = null;
    } catch (error) {
      this.#report(error, "blocked");
    }
  }

  /** Whether another tab's change to this key concerns the save. @param {string | null} key */
  holds(key) {
    return key === null || (key.startsWith(this.#key("")) && key !== this.#key("finish"));
  }

  /** Whether storage holds just what was last read or written here. */
  isIntact() {
    const stored = partsUnder(this.#key(""));
    const known = [...this.#known];
    return (
      stored.length === known.length &&
      known.every(([part, text]) => localStorage.getItem(this.#key(part)) === text)
    );
  }

  /** Whether all that was here has gone, as when the browser's storage is cleared. */
  isErased() {
    const hasHead = this.#key("progress") in localStorage;
    return !hasHead && this.#known.size > 0 && !partsUnder(this.#key("")).length;
  }

  /** Remove what is stored, readable or not, so that saving can begin again. */
  discard() {
    for (const key of keysUnder(this.#key(""))) localStorage.removeItem(key);
    localStorage.removeItem(sentKey(this.slug, this.player));
    this.#forget();
  }

  #forget() {
    this.#known.clear();
    this.#journal = [];
    this.problem = null;
  }

  /** Follow another journal, and drop the pages past its end. @param {TimedAction[]} journal */
  #adopt(journal) {
    const parts = [...this.#known.keys()].filter((part) => part.startsWith("moves:"));
    for (const part of parts.slice(Math.ceil(journal.length / PAGE_LENGTH)).reverse()) {
      localStorage.removeItem(this.#key(part));
      this.#known.delete(part);
    }
    this.#journal = journal;
    this.#savedLength = 0;
  }

  /** @param {string} part */
  #key(part) {
    return chartKey(this.slug, part, this.player);
  }

  /** @param {string} part */
  #read(part) {
    const text = localStorage.getItem(this.#key(part));
    if (text !== null) this.#known.set(part, text);
    return text;
  }

  /** @param {string} part @param {string} text */
  #write(part, text) {
    const stored = localStorage.getItem(this.#key(part));
    if (stored !== (this.#known.get(part) ?? null)) throw new StorageFault("other-tab");
    if (stored !== text) localStorage.setItem(this.#key(part), text);
    this.#known.set(part, text);
  }

  /** @param {unknown} error @param {StorageProblem} otherwise */
  #report(error, otherwise) {
    if (error instanceof StorageFault) this.problem = error.problem;
    else if (!(error instanceof DOMException)) this.problem = otherwise;
    else this.problem = error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}
