/** @import { Game } from "./game.js" */
/** @import { Verdict } from "./rules.js" */
/** @import { Drawing } from "./types.js" */
import { make, setAria, setText } from "../shell/elements.js";
import { numbersOf } from "./rules.js";

/** Shows a game on a kind's drawing, as an ARIA grid. It touches only what has changed. */
export class Board {
  element = make("div", "board");
  selected = 0;
  /** @type {Verdict[]} */ #verdicts = [];
  /** @type {string[]} What each cell shows. */ #shown = [];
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

  /** @param {number} cell */
  select(cell) {
    const [before, after] = [this.cells[this.selected], this.cells[cell]];
    if (before !== after) {
      before.tabIndex = -1;
      before.ariaSelected = null;
    }
    after.tabIndex = 0;
    setAria(after, "selected", true);
    this.selected = cell;
    this.#mark("is-tinted", this.drawing.lines(cell));
    this.#mark("is-lit", this.#cluesOf(this.game.groupsOf[cell]));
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
    const { entries, groupsOf, rules } = this.game;
    const entry = entries[cell];
    if (entry === null || !this.#errorMarks) return [];
    return groupsOf[cell].flatMap((group) => {
      const { repeats, wrongSum, sum, empty } = this.#verdicts[group];
      const name = this.drawing.nameGroup(group);
      if (repeats.includes(entry)) return `${entry} is repeated in ${name}`;
      if (!wrongSum) return [];
      return `${name} ${empty ? "is already at" : "adds up to"} ${sum}, not ${rules.groups[group].total}`;
    });
  }

  /** @param {number} cell */
  #drawCell(cell) {
    const { entries, notes, groupsOf, rules } = this.game;
    const entry = entries[cell];
    const faults = this.faults(cell);
    const state = `${entry} ${notes[cell]} ${faults}`;
    if (state === this.#shown[cell]) return;
    this.#shown[cell] = state;

    const square = this.cells[cell];
    const numbers = notes[cell] ? numbersOf(rules) : [];
    const noted = numbers.filter((number) => notes[cell] & (1 << number));
    const marks = numbers.map((number) => make("i", "", noted.includes(number) ? `${number}` : ""));
    if (entry === null) square.replaceChildren(...marks);
    else if (square.children.length) square.replaceChildren(`${entry}`);
    else setText(square, `${entry}`);
    const repeated = groupsOf[cell].some((group) =>
      this.#verdicts[group].repeats.some((number) => number === entry),
    );
    square.classList.toggle("has-notes", noted.length > 0);
    square.classList.toggle(
      "is-broken",
      faults.length > 0 && (repeated || this.drawing.marksWholeGroup),
    );
    const value = entry ?? (noted.length ? `notes ${noted.join(" ")}` : "empty");
    square.ariaLabel = [value, ...faults, this.drawing.nameCell(cell)].join(". ");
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
