/** @import { Board } from "../play/board.js" */
/** @import { Hint, Stage } from "../play/types.js" */

import { fetchLinked } from "../shell/assets.js";
import { make, openDialogs, setAria, setText } from "../shell/elements.js";
import { gettext, paragraph, pgettext } from "../shell/gettext.js";
import { getSetting } from "../shell/settings.js";
import { follow, subjectsOf } from "./following.js";
import { asDetour } from "./lessons.js";
import { listCandidates, Picture } from "./picture.js";

/** Await this before the first player of a page, unless the page links the stylesheet. */
export async function loadStageStyles() {
  const href = new URL("stages.css", import.meta.url).pathname;
  const [link] = await fetchLinked([Object.assign(make("link", ""), { rel: "stylesheet", href })]);
  link.setAttribute("media", "all");
}

/**
 * Steps through a hint on any board, by its buttons, the keyboard or a controller.
 * Put `element` on the page, and `close` it when done. The element fires `stagechange`.
 */
export class StagePlayer {
  index = 0;
  #open = new AbortController();
  #heading = make("b", "");
  #count = make("span", "");
  #spoken = make("p", "visually-hidden");
  #back = button("quiet back", pgettext("stage of a hint", "Back"), () => this.previous());
  #skip = button("quiet skip-ahead", "", () => this.show(this.#nextStop));
  #next = button("primary", "", () => this.next());

  /**
   * @param {Board} board @param {Hint} hint @param {object} [options]
   * @param {{label: string, run: () => void}} [options.last] What Next becomes at the last stage.
   * @param {string} [options.lesson] The address of the idea's lesson.
   * @param {(index: number) => void} [options.beforeStage] To change the board's entries.
   */
  constructor(board, hint, { last, lesson, beforeStage } = {}) {
    this.board = board;
    this.hint = hint;
    this.last = last;
    this.beforeStage = beforeStage;
    this.picture = new Picture(board);
    // All are laid out at once, so that the buttons stay where they are from stage to stage.
    this.texts = hint.stages.map((stage) =>
      make("div", "stage", illustrate(stage), ...magnify(stage, board)),
    );
    const idea = hint.stages.findLastIndex(({ kind }) => kind === "idea");
    if (lesson && idea >= 0) {
      const link = make("a", "", gettext("Learn this idea"));
      this.texts[idea].appendChild(link).setAttribute("href", asDetour(lesson));
    }
    const title = make("p", "stage-title", this.#heading, this.#count);
    const buttons = make("div", "stage-buttons", this.#back, this.#skip, this.#next);
    const texts = make("div", "stage-texts", ...this.texts);
    this.element = make("div", "stages", title, texts, this.#spoken, buttons);
    title.ariaHidden = "true";
    this.#spoken.ariaLive = "polite";
    buttons.ariaLive = texts.ariaLive = "off";
    this.#next.dataset.part = "next-stage";
    this.#back.hidden = this.#skip.hidden = this.#count.hidden = hint.stages.length === 1;
    this.#listen();
    this.show(0);
  }

  get isAtLast() {
    return this.index === this.hint.stages.length - 1;
  }

  /** Where a skip lands: at a long hint's next key stage, or else at its answer. */
  get #nextStop() {
    const { stages } = this.hint;
    const key = stages.findIndex(({ is_key }, at) => is_key && at > this.index);
    return key < 0 ? stages.length - 1 : key;
  }

  /** @param {number} wanted */
  show(wanted) {
    const { hint, last } = this;
    const count = hint.stages.length;
    this.index = Math.max(0, Math.min(wanted, count - 1));
    const stage = hint.stages[this.index];
    const place = { number: this.index + 1, count };
    this.picture.clear();
    this.beforeStage?.(this.index);
    this.picture.draw(withGoal(stage, hint), stage.kind === "answer" ? hint : undefined);
    for (const [at, text] of this.texts.entries())
      text.classList.toggle("is-shown", at === this.index);
    setText(this.#heading, headingOf(stage, hint));
    setText(this.#count, gettext("%(number)s of %(count)s", place));
    const spoken = gettext("Stage %(number)s of %(count)s.", place);
    setText(this.#spoken, count > 1 ? paragraph(stage.spoken, spoken) : stage.spoken);
    setText(this.#next, this.isAtLast && last ? last.label : pgettext("stage of a hint", "Next"));
    const skipsAll = this.#nextStop === count - 1;
    setText(this.#skip, skipsAll ? gettext("Skip to the answer") : gettext("Skip to a key step"));
    setAria(this.#back, "disabled", this.index === 0);
    setAria(this.#skip, "disabled", this.isAtLast);
    setAria(this.#next, "disabled", this.isAtLast && !last);
    this.element.style.setProperty("--progress", `${place.number / count}`);
    this.follow();
    // Safari gives a text that scrolls no tab stop of its own.
    const text = this.texts[this.index];
    if (text.scrollHeight > text.clientHeight) text.tabIndex = 0;
    this.element.dispatchEvent(new Event("stagechange"));
  }

  next() {
    if (this.isAtLast) this.last?.run();
    else this.show(this.index + 1);
  }

  previous() {
    this.show(this.index - 1);
  }

  showLast() {
    this.show(Infinity);
  }

  /** Bring the stage into view. */
  follow() {
    follow(this.board, subjectsOf(this.board, this.hint, this.hint.stages[this.index]));
  }

  close() {
    this.#open.abort();
    this.picture.clear();
  }

  #listen() {
    const { signal } = this.#open;
    const { board } = this;
    /** Ahead of the board's own controls. @param {Event} event @param {(() => void) | undefined} run */
    const take = (event, run) => {
      const dialog = openDialogs().pop();
      if (!run || (dialog && !dialog.contains(this.element))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      run();
    };
    /** @type {Record<string, () => void>} */
    const pad = {
      previous: () => this.previous(),
      next: () => this.show(this.index + 1),
      rightTrigger: () => this.next(),
      leftTrigger: () => this.show(this.#nextStop),
    };
    const first = { capture: true, signal };
    addEventListener("keydown", (event) => take(event, this.#commandOf(event)), first);
    addEventListener(
      "padinput",
      (event) => take(event, pad[/** @type {CustomEvent<string>} */ (event).detail]),
      first,
    );

    const observer = new ResizeObserver(() => this.follow());
    if (board.element.parentElement) observer.observe(board.element.parentElement);
    // The selected cell is no part of the hint, so it does not show until the player turns to it.
    const { classList } = board.cells[board.selected];
    const restore = () => classList.remove("is-set-aside");
    classList.add("is-set-aside");
    for (const type of ["click", "focusout"]) {
      board.element.addEventListener(type, (event) => isOnBoard(event) && restore(), { signal });
    }
    const isOnBoard = (/** @type {Event} */ event) =>
      !(event instanceof FocusEvent) || board.cells.some((cell) => cell === event.relatedTarget);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      restore();
    });
  }

  /** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
  #commandOf({ key, shiftKey, repeat, altKey, ctrlKey, metaKey, target }) {
    const focused = /** @type {Element} */ (target);
    if (altKey || ctrlKey || metaKey || focused.closest("input, textarea, select")) return;
    const onward = () => this.show(this.index + 1);
    if (key?.toLowerCase() === "h" && getSetting("shortcuts")) {
      // A key that is held down stops at the answer.
      return shiftKey ? () => this.previous() : repeat ? onward : () => this.next();
    }
    const isInside = this.element.contains(focused);
    if (!isInside && !this.board.element.contains(focused)) return;
    return {
      Home: () => this.show(0),
      End: () => this.showLast(),
      ...(isInside && { ArrowLeft: () => this.previous(), ArrowRight: onward }),
    }[key];
  }
}

/** @param {string} className @param {string} label @param {() => void} run */
function button(className, label, run) {
  const element = make("button", `button ${className}`, label);
  element.setAttribute("type", "button");
  element.addEventListener("click", run);
  return element;
}

/** The cell that the hint works towards keeps its letter in sight. @param {Stage} stage @param {Hint} hint */
function withGoal(stage, { stages }) {
  const { kind, cells = [] } = stage;
  const [goal] = stages.find(({ kind }) => kind === "look")?.cells ?? [];
  if (!goal || kind !== "link" || cells.some(({ cell }) => cell === goal.cell)) return stage;
  const lettered = stages.flatMap(({ cells = [] }) => cells);
  const isReused = lettered.some(({ cell, mark }) => mark === goal.mark && cell !== goal.cell);
  return isReused ? stage : { ...stage, cells: [...cells, goal] };
}

/** @param {Stage} stage @param {Hint} hint */
function headingOf({ kind }, { value }) {
  if (value === null) return gettext("A wrong entry");
  return {
    moment: gettext("What happened"),
    look: gettext("Where to look"),
    idea: gettext("The idea"),
    link: gettext("The reasoning"),
    answer: gettext("The answer"),
  }[kind];
}

/** What a stage strikes out, again beside its text, since a square can be too small to read.
 * @param {Stage} stage @param {Board} board */
function magnify({ cells = [], candidates = [] }, { game }) {
  return candidates.flatMap(({ cell, left, struck }) => {
    const letter = cells.find((named) => named.cell === cell)?.mark;
    if (!letter || !struck.length || game.entries[cell] !== null) return [];
    const row = make(
      "p",
      "magnified",
      make("b", "letter", letter),
      ...listCandidates(left, struck),
    );
    row.ariaHidden = "true";
    return row;
  });
}

/** A stage's text, with its marks and letters as they look on the board. @param {Stage} stage */
export function illustrate({ kind, text, groups = [], cells = [] }) {
  const letters = kind === "idea" ? [] : cells.map(({ mark }) => mark);
  // A capital that begins a sentence is a word.
  const pieces = text.split(/([■-✚]|(?<!^|[.!?] )\b[A-Z]\b)/u).map((piece) => {
    if (letters.includes(piece)) return make("b", "letter", piece);
    const colour = groups.find(({ mark }) => mark && mark === piece)?.colour;
    if (!colour) return piece.replace(/ $|(?<=[=−+]) | (?=[=−+] )/g, "\u00a0");
    const mark = make("span", "mark", piece);
    mark.dataset.colour = colour;
    return mark;
  });
  const words = make("p", "", ...pieces);
  words.ariaHidden = "true";
  return words;
}
