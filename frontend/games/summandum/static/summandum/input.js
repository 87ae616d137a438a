/** @import { Table } from "../play/table.js" */
/** @import { Input } from "../play/types.js" */

import { numbersOf } from "../play/rules.js";
import { announce, notify } from "../shell/announce.js";
import { make, part, setAria } from "../shell/elements.js";
import { EDGES } from "./drawing.js";

/** How soon a second digit must follow to make one number with the first. */
const SECOND_DIGIT_MS = 900;
const ADVICE = "Choose a number, then tap a header.";

/** Stretches of four or more become ranges, so that a large edge fits one line.
 * @param {number[]} numbers */
function describeLack(numbers) {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const stretches = starts.map((start, at) =>
    numbers.filter((number) => number >= start && number < (starts[at + 1] ?? Infinity)),
  );
  const words = stretches.map((each) => (each.length > 3 ? `${each[0]}–${each.at(-1)}` : each));
  return numbers.length ? `lacks ${words.flat().join(" ")}` : "has every number";
}

/** Choose a number, then a header. @param {Table} table @returns {Input} */
export function createInput(table) {
  const { board } = table;
  const numbers = numbersOf(table.game.rules);
  const size = numbers.length;
  const keys = numbers.map((number) => {
    const key = make("button", "key", `${number}`);
    key.dataset.key = `${number}`;
    return key;
  });
  const keypad = part(table.root, "keypad");
  keypad.replaceChildren(...keys);
  keypad.style.setProperty("--keys", `${size}`);
  /** @type {number | null} */
  let chosen = null;
  let typed = { cell: -1, digit: 0, at: 0, moved: false, journalLength: 0 };

  /** @param {number} number */
  function choose(number) {
    chosen = number;
    table.refresh();
  }

  function apply() {
    const cell = board.selected;
    if (chosen === null) return announce(ADVICE);
    table.act(table.game.entering(cell, table.game.entries[cell] === chosen ? null : chosen));
  }

  /** Whether the last move was to type the selected header. */
  const isJustTyped = () =>
    typed.cell === board.selected && typed.journalLength === table.game.journal.length;

  return {
    apply() {
      // Enter after a typed number confirms it, where applying it again would erase it.
      if (isJustTyped() && chosen === typed.digit) typed.at = -Infinity;
      else apply();
    },
    press: (key) => choose(Number(key)),
    tap(cell) {
      table.select(cell);
      apply();
    },
    type(digit) {
      if (table.viewport.panning) return;
      const { game } = table;
      const cell = board.selected;
      const at = performance.now();
      const quick = isJustTyped() && at - typed.at < SECOND_DIGIT_MS;
      const pair = typed.digit * 10 + digit;
      const joins = quick && pair > 9 && pair < size;
      const number = joins ? pair : digit;
      if (number >= size) return notify(`The headers take 0 to ${size - 1}.`);
      // Two digits are one move, so the first is taken back.
      if (joins && typed.moved) table.act("undo");
      table.viewport.reveal(cell);
      choose(number);
      const moved = table.act(game.entering(cell, number));
      typed = { cell, digit: number, at, moved, journalLength: game.journal.length };
    },
    step(by) {
      choose(((chosen ?? (by > 0 ? -1 : 0)) + by + size) % size);
      announce(`${chosen}`);
    },
    neighbour(cell, down, right) {
      const onTop = cell < size;
      const [along, inward] = onTop ? [right, down] : [down, right];
      const index = (cell % size) + along;
      if (index < 0 || inward > 0) return onTop ? size : 0;
      return index < size ? cell + along : cell;
    },
    refresh() {
      const lacking = EDGES.map((_, edge) => {
        const placed = table.game.verdict(edge).numbers;
        return numbers.filter((number) => !placed.includes(number));
      });
      keys.forEach((key, number) => {
        const edges = EDGES.filter((_, edge) => lacking[edge].includes(number));
        for (const edge of EDGES) key.classList.toggle(`for-${edge}`, edges.includes(edge));
        const need = edges.length ? `lacking on the ${edges.join(" and ")}` : "on both edges";
        setAria(key, "label", `${number}, ${need}`);
        setAria(key, "pressed", number === chosen);
      });
      if (chosen === null && !table.game.filled) return ADVICE;
      return `Top ${describeLack(lacking[0])}\nLeft ${describeLack(lacking[1])}`;
    },
    commands: {},
  };
}
