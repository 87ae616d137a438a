/** @import { Board } from "../play/board.js" */
/** @import { Stage } from "../play/types.js" */

import { inRanges } from "../play/rules.js";
import { make } from "../shell/elements.js";

const MOST_CHARACTERS = 13;
/** @type {Record<string, [down: number, right: number]>} */
const SIDES = { top: [-1, 0], right: [0, 1], bottom: [1, 0], left: [0, -1] };

/** One stage of a hint, drawn over a board of any game. It changes nothing in the game. */
export class Picture {
  /** @type {Map<HTMLElement, HTMLElement>} What lies over each square. */
  #layers = new Map();
  /** @type {Set<HTMLElement>} */
  #coloured = new Set();
  /** @type {Map<Element | null, number[]>} */
  #places;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.#places = new Map(
      board.drawing.squares.flatMap((squares, row) =>
        squares.map((square, column) => [square, [row, column]]),
      ),
    );
  }

  /**
   * @param {Partial<Stage>} stage
   * @param {{cell: number, value: number | null}} [answer] To point at, with its number.
   */
  draw({ groups = [], cells = [], candidates = [], supposed = [], shaded = [], target }, answer) {
    const { board } = this;
    const isEmpty = (/** @type {{cell: number}} */ { cell }) => board.game.entries[cell] === null;
    const over = (/** @type {number} */ cell) => this.#over(board.cells[cell]);
    /** @param {number} cell @param {HTMLElement[]} items */
    const write = (cell, ...items) => {
      board.cells[cell].classList.add("is-written-on");
      over(cell).append(...items);
    };
    this.clear();
    board.highlight(
      [answer?.cell ?? target ?? []].flat(),
      groups.map(({ group }) => group),
    );
    board.element.classList.add("is-staged", "has-highlight");
    for (const cell of shaded) over(cell).classList.add("is-shaded");
    for (const group of groups) this.#drawGroup(group);
    for (const { cell, mark } of cells) write(cell, drawn("b", "letter", mark));
    for (const { cell, left, struck } of candidates.filter(isEmpty)) {
      const isAbridged = board.game.rules.high > 9;
      const items = (isAbridged ? abridge : listCandidates)(left, struck);
      const layer = over(cell);
      const slots = items.length + layer.querySelectorAll(".letter").length;
      layer.style.setProperty("--across", `${Math.max(2, Math.ceil(Math.sqrt(slots)))}`);
      layer.classList.add("has-candidates");
      layer.classList.toggle("is-abridged", isAbridged);
      write(cell, ...items);
    }
    for (const { cell, number } of supposed.filter(isEmpty)) {
      write(cell, drawn("span", "number supposed", `${number}`.replace("-", "−")));
    }
    if (answer && answer.value !== null && isEmpty(answer)) {
      write(answer.cell, drawn("span", "number", `${answer.value}`));
    }
  }

  clear() {
    for (const [square, layer] of this.#layers) {
      square.classList.remove("is-drawn-on", "is-written-on");
      layer.remove();
    }
    for (const element of this.#coloured) delete element.dataset.colour;
    this.#layers.clear();
    this.#coloured.clear();
    this.board.element.classList.remove("is-staged");
    this.board.highlight([], []);
  }

  /** The row and column of a square, or of a clue in it. @param {Element} element */
  placeOf(element) {
    return this.#places.get(element.closest("[role=gridcell]")) ?? [0, 0];
  }

  /** Its cells tinted and outlined, and its mark by its clue.
   * @param {NonNullable<Stage["groups"]>[number]} marked */
  #drawGroup({ group, colour, mark }) {
    const { drawing, game, cells } = this.board;
    const members = game.rules.groups[group].cells.map((cell) => cells[cell]);
    /** @param {HTMLElement} square @param {string} className */
    const add = (square, className, text = "") => {
      this.#over(square).appendChild(drawn("span", className, text)).dataset.colour = colour;
    };
    for (const square of members) {
      const [row, column] = this.placeOf(square);
      const outer = Object.entries(SIDES).flatMap(([side, [down, right]]) =>
        members.includes(drawing.squares[row + down]?.[column + right]) ? [] : side,
      );
      add(square, `band ${outer.join(" ")}`);
    }
    const clue = drawing.clues[group];
    if (!clue) return;
    clue.dataset.colour = colour;
    this.#coloured.add(clue);
    const [row, column] = this.placeOf(clue);
    const [firstRow, firstColumn] = this.placeOf(members[0]);
    const facing = firstRow > row ? "bottom" : firstColumn > column ? "right" : "top";
    add(drawing.squares[row][column], `mark ${facing}`, mark);
    for (const member of members) {
      const way = this.placeOf(member)[0] === row ? "level" : "upright";
      for (const square of this.#between(clue, member)) {
        if (!members.includes(square)) add(square, `wire ${way}`);
      }
    }
  }

  /** The squares between two that share a row or a column. @param {Element} one @param {Element} other */
  #between(one, other) {
    const [from, to] = [this.placeOf(one), this.placeOf(other)];
    const [rows, columns] = [0, 1].map((axis) => [
      Math.min(from[axis], to[axis]),
      Math.max(from[axis], to[axis]) + 1,
    ]);
    const inRows = this.board.drawing.squares.slice(...rows);
    return inRows.flatMap((squares) => squares.slice(...columns)).slice(1, -1);
  }

  /** @param {HTMLElement} square */
  #over(square) {
    let layer = this.#layers.get(square);
    if (!layer) {
      layer = square.appendChild(make("span", "staged"));
      layer.ariaHidden = "true";
      square.classList.add("is-drawn-on");
      this.#layers.set(square, layer);
    }
    return layer;
  }
}

/** CSS writes the text, so that a square's own text stays what its label says.
 * @param {string} tag @param {string} className @param {string} text */
function drawn(tag, className, text) {
  const element = make(tag, className);
  element.dataset.text = text;
  return element;
}

/** In order, with those that are struck out among them.
 * @param {number[]} left @param {number[]} struck @param {(numbers: number[]) => string[]} [write] */
export function listCandidates(left, struck, write = (numbers) => numbers.map(String)) {
  const first = (/** @type {HTMLElement} */ item) => Number.parseInt(`${item.dataset.text}`, 10);
  return [
    ...write(left).map((text) => drawn("span", "candidate", text)),
    ...write(struck).map((text) => drawn("s", "candidate", text)),
  ].sort((a, b) => first(a) - first(b));
}

/** As much as a square holds of numbers that may have two digits. @param {number[]} left @param {number[]} struck */
function abridge(left, struck) {
  const fits = (/** @type {HTMLElement[]} */ items) =>
    items.map(({ dataset }) => dataset.text).join(" ").length <= MOST_CHARACTERS;
  const ways = [listCandidates(left, struck, inRanges), listCandidates(left, [], inRanges)];
  return ways.find(fits) ?? [drawn("span", "candidate", "…")];
}
