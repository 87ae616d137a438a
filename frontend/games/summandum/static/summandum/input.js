/** @import { ChartView } from "../play/chart-view.js" */
/** @import { Input } from "../play/types.js" */

import { inRanges, numbersOf } from "../play/rules.js";
import { announce, notify } from "../shell/announce.js";
import { setAria } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { LEFT, TOP } from "./drawing.js";

/** How soon a second digit must follow to make one number with the first. */
const SECOND_DIGIT_MS = 900;

const advice = () => gettext("Pick a number and a header, in any order.");

/** @param {number} number @param {boolean} top @param {boolean} left Whether that edge lacks it. */
function describeKey(number, top, left) {
  if (top && left) return gettext("%(number)s, lacking on the top and left", { number });
  if (top) return gettext("%(number)s, lacking on the top", { number });
  if (left) return gettext("%(number)s, lacking on the left", { number });
  return gettext("%(number)s, on both edges", { number });
}

/** @param {number[][]} lacking */
function describeEdges(lacking) {
  const [top, left] = lacking.map((numbers) => inRanges(numbers).join(" "));
  return [
    top ? gettext("Top lacks %(numbers)s", { numbers: top }) : gettext("Top has every number"),
    left ? gettext("Left lacks %(numbers)s", { numbers: left }) : gettext("Left has every number"),
  ];
}

/** A number and a header, in either order: whichever is lit waits for the other.
 * @param {ChartView} view @returns {Input} */
export function createInput(view) {
  const { board, pencil } = view;
  const numbers = numbersOf(view.game.rules);
  const size = numbers.length;
  /** @type {number | null} */
  let chosen = null;
  /** Whether what is lit has been used since its tap. Many then tap it again to use it again,
   * and that must not let it go. */
  let isLitUsed = false;
  let isHeaderWaiting = false;
  let typed = { cell: -1, number: 0, asNote: false, at: 0, moved: false, journalLength: 0 };

  /** @param {number | null} number */
  function choose(number) {
    chosen = number;
    isLitUsed = isHeaderWaiting = false;
    view.refresh();
  }

  /** Write a number, or take it out of a header that holds it. @param {number} number */
  function toggle(number) {
    isLitUsed = true;
    if (!pencil.writesNotes && view.game.entries[board.selected] === number) pencil.erase();
    else pencil.write(number);
  }

  /** Whether the last move was to type the selected header. */
  const isJustTyped = () =>
    typed.cell === board.selected && typed.journalLength === view.game.journal.length;

  const isIdle = () => chosen === null && !isHeaderWaiting;

  return {
    isIdle: () => !isHeaderWaiting,
    onAim(isSeveral) {
      if (isSeveral) chosen = null;
      isHeaderWaiting = chosen === null;
    },
    tap(cell) {
      const isAgain = isHeaderWaiting && board.selection.every((each) => each === cell);
      isHeaderWaiting = chosen === null && (!isAgain || isLitUsed);
      isLitUsed = false;
      view.select(cell);
      if (chosen !== null) toggle(chosen);
    },
    press(key) {
      const number = Number(key);
      isLitUsed ||= isHeaderWaiting;
      if (key === "erase" && isIdle()) notify(gettext("Pick a header to erase."));
      else if (Number.isNaN(number)) pencil.press(key);
      else if (isHeaderWaiting) toggle(number);
      else choose(number === chosen && !isLitUsed ? null : number);
    },
    apply() {
      // Enter after a typed number confirms it, where applying it again would erase it.
      if (isJustTyped() && (chosen ?? typed.number) === typed.number) typed.at = -Infinity;
      else if (chosen === null) announce(advice());
      else toggle(chosen);
    },
    type(digit, shifted) {
      if (view.viewport.panning) return;
      const at = performance.now();
      const asNote = shifted || pencil.writesNotes;
      const quick = isJustTyped() && asNote === typed.asNote && at - typed.at < SECOND_DIGIT_MS;
      const pair = typed.number * 10 + digit;
      const joins = quick && pair > 9 && pair < size;
      const number = joins ? pair : digit;
      if (number >= size) {
        return notify(gettext("The headers take 0 to %(highest)s.", { highest: size - 1 }));
      }
      // Two digits are one move, so the first is taken back.
      if (joins && typed.moved) view.act("undo");
      if (chosen !== null) choose(number);
      const moved = pencil.write(number, asNote);
      const journalLength = view.game.journal.length;
      typed = { cell: board.selected, number, asNote, at, moved, journalLength };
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
      const lacking = [TOP, LEFT].map((edge) => {
        const placed = view.game.verdict(edge).numbers;
        return numbers.filter((number) => !placed.includes(number));
      });
      pencil.numberKeys.forEach((key, number) => {
        const [top, left] = lacking.map((edge) => edge.includes(number));
        key.classList.toggle("for-top", top);
        key.classList.toggle("for-left", left);
        setAria(key, "label", describeKey(number, top, left));
        setAria(key, "pressed", number === chosen);
      });
      board.element.classList.toggle("is-resting", !isHeaderWaiting);
      board.element.classList.toggle("is-idle", isIdle());
      const isNew = isIdle() && !view.game.filled;
      view.dock.classList.toggle("is-new", isNew);
      if (!isNew) return describeEdges(lacking);
      return [advice(), gettext("A gold bar: that edge lacks the number.")];
    },
    commands: {},
    shortcuts: { leftTrigger: "notes" },
  };
}
