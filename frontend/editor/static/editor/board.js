// The board is the sketch's one copy: typing and clicking change it at once, with no request.

/** @param {Element} parent @param {string} selector */
export const input = (parent, selector) =>
  /** @type {HTMLInputElement} */ (parent.querySelector(selector));

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const USABLE = "input:not([hidden], :disabled)";

/** @param {Element | undefined} square */
const isWhite = (square) => Boolean(square?.querySelector("[type=checkbox]:not(:checked)"));

export class Board {
  /** @param {HTMLElement} bench @param {() => boolean} isSymmetric */
  constructor(bench, isSymmetric) {
    this.squares = [...bench.querySelectorAll("tr:has([data-square])")].map((row) => [
      ...row.querySelectorAll("[data-square]"),
    ]);
    this.hasBlocks = Boolean(bench.querySelector(".with-blocks"));
    this.isSymmetric = isSymmetric;
    this.tabStop = input(bench, "[tabindex]:not(:disabled)");
    bench.parentElement?.style.setProperty("--columns", bench.dataset.columns ?? "");
    this.tabStop.tabIndex = 0;
    if (this.hasBlocks) this.showClueFields();
    bench.addEventListener("input", ({ target }) => this.edit(asInput(target)));
    bench.addEventListener("keydown", (event) => this.press(event));
    bench.addEventListener("focusin", ({ target }) => this.enter(asInput(target)));
  }

  /** The written form of a grid. */
  get text() {
    /** @param {Element} square @param {string} direction */
    const clue = (square, direction) => input(square, `.${direction}:not([hidden])`)?.value ?? "";
    /** @param {Element} square */
    const token = (square) => {
      if (!this.hasBlocks) return input(square, "input").value || ".";
      return isWhite(square) ? "." : `${clue(square, "down")}\\${clue(square, "across")}`;
    };
    return this.squares.map((row) => row.map(token).join(" ")).join("\n");
  }

  /** @param {Element} field @returns {[number, number]} */
  placeOf(field) {
    const square = /** @type {Element} */ (field.closest("td"));
    const row = this.squares.findIndex((squares) => squares.includes(square));
    return [row, this.squares[row].indexOf(square)];
  }

  /** @param {number} row @param {number} column */
  focus(row, column) {
    const square = this.squares[row]?.[column];
    if (square) input(square, USABLE)?.focus();
  }

  showClueFields() {
    for (const [r, row] of this.squares.entries()) {
      for (const [c, square] of row.entries()) {
        input(square, ".across").hidden = isWhite(square) || !isWhite(row[c + 1]);
        input(square, ".down").hidden = isWhite(square) || !isWhite(this.squares[r + 1]?.[c]);
      }
    }
    this.moveTabStop(this.tabStop);
  }

  /** Tab stops at one square, but where blocks have clues, at those alone.
   * @param {HTMLInputElement} field */
  moveTabStop(field) {
    const hasClues = field.closest("table")?.querySelector(":is(.across, .down):not([hidden])");
    this.tabStop.tabIndex = -1;
    this.tabStop = field;
    field.tabIndex = hasClues ? -1 : 0;
  }

  /** @param {HTMLInputElement} field */
  edit(field) {
    if (field.type !== "checkbox") {
      field.value = field.value.normalize("NFKC").replace(/\D/g, "");
      return;
    }
    if (this.isSymmetric()) {
      // Counted from the far corner, and without the clue border, which has no opposite.
      const [row, column] = this.placeOf(field);
      const opposite = this.squares.at(-row)?.at(-column);
      if (opposite) input(opposite, "input").checked = field.checked;
    }
    this.showClueFields();
  }

  /** Typing replaces a clue. @param {HTMLInputElement} field */
  enter(field) {
    if (field.hasAttribute("tabindex")) this.moveTabStop(field);
    if (field.inputMode) field.select();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const field = asInput(event.target);
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || !field.closest("td")) return;
    let [row, column] = this.placeOf(field);
    if (step) {
      event.preventDefault();
      let square;
      do {
        row += step[0];
        column += step[1];
        square = this.squares[row]?.[column];
      } while (square && !square.querySelector(USABLE));
      this.focus(row, column);
    } else if (field.type === "checkbox" && /^(\d|Enter)$/.test(event.key)) {
      input(this.squares[row][column], "[inputmode]:not([hidden])")?.focus();
    }
  }
}

/** @param {EventTarget | null} target */
function asInput(target) {
  return /** @type {HTMLInputElement} */ (target);
}
