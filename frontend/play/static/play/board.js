/** @import { Game } from "./game.js" */
/** @import { Verdict } from "./rules.js" */
/** @import { Drawing } from "./types.js" */
import { make, setAria, setText } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { inRanges, numbersOf } from "./rules.js";

/** Up to this many numbers, each note has its own place in a cell. */
const PLACED_NOTES = 9;

/** Shows a game on a kind's drawing, as an ARIA grid. It touches only what has changed. */
export class Board {
  element = make("div", "board");
  /** The cell that the arrows move from. */
  selected = 0;
  /** @type {number[]} That cell, last, and any that were selected with it. */
  selection = [];
  /** @type {Verdict[]} */ #verdicts = [];
  /** @type {string[]} What each cell shows. */ #shown = [];
  /** @type {string[]} Each cell's place and clues, in words. */ #descriptions = [];
  /** @type {Map<string, Set<HTMLElement>>} The squares that carry each class. */
  #marked = new Map();
  #errorMarks = true;

  /** @param {string} kind @param {Drawing} drawing @param {Game} game */
  constructor(kind, drawing, game, errorMarks = true) {
    this.drawing = drawing;
    this.game = game;
    this.cells = drawing.places.map(([row, column]) => drawing.squares[row][column]);
    const { element } = this;
    element.classList.add(kind);
    element.role = "grid";
    element.style.setProperty("--rows", `${drawing.squares.length}`);
    element.style.setProperty("--columns", `${drawing.squares[0].length}`);
    element.classList.toggle("has-few-numbers", numbersOf(game.rules).length <= 4);
    for (const [index, squares] of drawing.squares.entries()) {
      for (const square of squares) square.role = "gridcell";
      const row = element.appendChild(make("div", "row", ...squares));
      row.role = "row";
      row.style.setProperty("--row", `${index}`);
    }
    this.show(game, errorMarks);
  }

  /** Redraw everything. @param {Game} game */
  show(game, errorMarks = this.#errorMarks) {
    this.game = game;
    this.#errorMarks = errorMarks;
    this.update([...game.entries.keys()]);
  }

  /** Redraw these cells and all that share a group with them. @param {number[]} changed */
  update(changed) {
    const { game } = this;
    const groups = new Set(changed.flatMap((cell) => game.groupsOf[cell]));
    for (const group of groups) {
      const verdict = game.verdict(group);
      this.#verdicts[group] = verdict;
      const classes = this.drawing.clues[group]?.classList;
      classes?.toggle("is-broken", this.#errorMarks && verdict.wrongSum);
      classes?.toggle("is-right", this.#errorMarks && verdict.right);
    }
    const cells = new Set([...groups].flatMap((group) => game.rules.groups[group].cells));
    for (const cell of cells) this.#drawCell(cell);
  }

  /** @param {number} cell @param {number[]} others To select with it. */
  select(cell, others = []) {
    const { cells } = this;
    const selection = new Set([...others.filter((other) => other !== cell), cell]);
    // First, since this makes the browser bring its styles up to date.
    if (cell !== this.selected) cells[this.selected].tabIndex = -1;
    cells[cell].tabIndex = 0;
    for (const old of this.selection) if (!selection.has(old)) cells[old].ariaSelected = null;
    for (const each of selection) setAria(cells[each], "selected", true);
    this.selected = cell;
    this.selection = [...selection];
    const isAlone = selection.size === 1;
    this.#mark("is-tinted", isAlone ? this.drawing.lines(cell) : []);
    this.#mark("is-lit", isAlone ? this.#cluesOf(this.game.groupsOf[cell]) : []);
  }

  /** Point at cells, and at the groups that a step rests on. @param {number[]} cells @param {number[]} groups */
  highlight(cells, groups) {
    const members = groups.flatMap((group) => this.game.rules.groups[group].cells);
    const squaresOf = (/** @type {number[]} */ some) => some.map((cell) => this.cells[cell]);
    this.#mark("is-target", squaresOf(cells));
    this.#mark("is-involved", [...squaresOf(members), ...this.#cluesOf(groups)]);
    this.element.classList.toggle("has-highlight", groups.length > 0);
  }

  /** The rules that a cell's entry breaks, in words. @param {number} cell */
  faults(cell) {
    const entry = this.game.entries[cell];
    if (entry === null || !this.#errorMarks) return [];
    return this.game.groupsOf[cell].flatMap((group) => {
      const verdict = this.#verdicts[group];
      if (verdict.repeats.includes(entry)) return this.drawing.describeRepeat(group, entry);
      return verdict.wrongSum ? this.drawing.describeWrongSum(group, verdict) : [];
    });
  }

  /** @param {number} cell */
  #drawCell(cell) {
    const { entries, notes, groupsOf, rules, checkpoint } = this.game;
    const entry = entries[cell];
    const faults = this.faults(cell);
    const isTentative = entry !== null && !!checkpoint && entry !== checkpoint.entries[cell];
    const state = `${entry} ${notes[cell]} ${isTentative} ${faults}`;
    if (state === this.#shown[cell]) return;
    this.#shown[cell] = state;

    const square = this.cells[cell];
    const numbers = notes[cell] ? numbersOf(rules) : [];
    const noted = numbers.filter((number) => notes[cell] & (1 << number));
    const isListed = numbers.length > PLACED_NOTES;
    const marks = isListed
      ? inRanges(noted)
      : numbers.map((number) => (noted.includes(number) ? `${number}` : ""));
    if (entry === null)
      square.replaceChildren(...marks.flatMap((mark) => [make("i", "", mark), " "]));
    else if (square.children.length) square.replaceChildren(`${entry}`);
    else setText(square, `${entry}`);
    const repeated = groupsOf[cell].some((group) =>
      this.#verdicts[group].repeats.some((number) => number === entry),
    );
    const { classList } = square;
    classList.toggle("has-notes", noted.length > 0);
    classList.toggle("is-listed", isListed);
    if (isListed) square.style.setProperty("--length", `${marks.join(" ").length}`);
    classList.toggle("is-tentative", isTentative);
    classList.toggle("is-broken", faults.length > 0 && (repeated || this.drawing.marksWholeGroup));

    let value = `${entry}`;
    if (isTentative) value = gettext("%(number)s, tentative", { number: value });
    else if (noted.length) {
      value = gettext("notes %(numbers)s", { numbers: marks.filter(Boolean).join(" ") });
    }
    // Translators: a cell with no entry, as a screen reader says it.
    else if (entry === null) value = gettext("empty");
    this.#descriptions[cell] ??= this.drawing.describeCell(cell);
    square.ariaLabel = [`${value}.`, ...faults, this.#descriptions[cell]].join(" ");
  }

  /** @param {number[]} groups */
  #cluesOf(groups) {
    return groups.flatMap((group) => this.drawing.clues[group] ?? []);
  }

  /** Give a class to just these squares. @param {string} name @param {HTMLElement[]} squares */
  #mark(name, squares) {
    const wanted = new Set(squares);
    for (const square of this.#marked.get(name) ?? []) {
      if (!wanted.has(square)) square.classList.remove(name);
    }
    for (const square of wanted) square.classList.toggle(name, true);
    this.#marked.set(name, wanted);
  }
}
