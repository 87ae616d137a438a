// Selecting more than one cell, and moving by runs.

/** @import { ChartView } from "./chart-view.js" */

import { announce, notify } from "../shell/announce.js";
import { byId } from "../shell/elements.js";
import { ngettext } from "../shell/gettext.js";

/** How long a finger rests on a board that scrolls before it selects instead. */
const HOLD_MS = 350;

/** @type {WeakMap<ChartView, number>} The group that Tab last led to. */
const tabbedTo = new WeakMap();
let hasExplainedTab = false;

/** @param {ChartView} view */
function announceSelection({ board }) {
  announce(ngettext("%(count)s cell selected", "%(count)s cells selected", board.selection.length));
}

/** Shift and an arrow. A step back lets the last cell go.
 * @param {ChartView} view @param {number} down @param {number} right */
export function extendSelection(view, down, right) {
  if (view.viewport.panning) return view.move(down, right);
  const { selected, selection } = view.board;
  const cell = view.input.neighbour(selected, down, right);
  view.aim(cell, cell === selection.at(-2) ? selection.slice(0, -1) : selection);
  announceSelection(view);
}

/** Ctrl and a click. @param {ChartView} view @param {number} cell */
export function toggleSelected(view, cell) {
  const selection = view.input.isIdle?.() ? [] : view.board.selection;
  const others = selection.filter((other) => other !== cell);
  view.aim(selection.includes(cell) ? (others.at(-1) ?? cell) : cell, others);
  announceSelection(view);
}

/** Go to the next run or edge that is unfinished.
 * @param {ChartView} view @param {number} by @returns {boolean} False past the last one. */
export function tabToRun(view, by) {
  const { game, board } = view;
  const { groups } = game.rules;
  const own = game.groupsOf[board.selected];
  const start = own.find((group) => group === tabbedTo.get(view)) ?? own[0];
  for (let group = start + by; groups[group]; group += by) {
    const { cells, distinct } = groups[group];
    if (!distinct || game.verdict(group).right) continue;
    const cell = cells.find((each) => game.entries[each] === null) ?? cells[0];
    if (cell === board.selected) continue;
    tabbedTo.set(view, group);
    view.aim(cell);
    if (!hasExplainedTab) notify(byId("board-keys").textContent.trim());
    hasExplainedTab = true;
    return true;
  }
  return false;
}

/** Dragging over cells selects them. Where a finger would scroll, it has to rest first.
 * @param {ChartView} view */
export function listenForSweeps(view) {
  const { board, viewport, signal } = view;
  /** @type {{cells: number[], x: number, y: number, startsAt: number} | null} */
  let sweep = null;
  let swept = false;

  /** @param {Element | null} element */
  const cellOf = (element) => board.cells.indexOf(/** @type {any} */ (element?.closest(".cell")));

  /** @param {PointerEvent} event */
  function begin({ target, isPrimary, button, pointerType, timeStamp, x, y, ctrlKey, metaKey }) {
    const cell = cellOf(/** @type {Element} */ (target));
    const scrolls = pointerType !== "mouse" && !viewport.fits;
    const cells = [...(ctrlKey || metaKey ? board.selection : []), cell];
    const startsAt = timeStamp + (scrolls ? HOLD_MS : 0);
    sweep = isPrimary && !button && cell >= 0 ? { cells, x, y, startsAt } : null;
    swept = false;
  }

  /** @param {PointerEvent} event */
  function extend({ x, y, buttons, timeStamp }) {
    if (!buttons) sweep = null;
    if (!sweep) return;
    // A tap that slips over a line is still a tap.
    const steps = Math.floor(Math.hypot(x - sweep.x, y - sweep.y) / (viewport.size / 3));
    if (!steps) return;
    if (timeStamp < sweep.startsAt) return end();
    const { cells } = sweep;
    const known = cells.length;
    for (let step = 1; step <= steps; step++) {
      const [left, top] = [x - sweep.x, y - sweep.y].map((way) => (way * step) / steps);
      const cell = cellOf(document.elementFromPoint(sweep.x + left, sweep.y + top));
      if (cell >= 0 && !cells.includes(cell)) cells.push(cell);
    }
    Object.assign(sweep, { x, y });
    if (cells.length === known) return;
    swept = true;
    view.aim(cells[cells.length - 1], cells);
  }

  function end() {
    if (sweep && swept) announceSelection(view);
    sweep = null;
  }

  /** @param {TouchEvent} event */
  function keepFromScrolling(event) {
    if (sweep && event.timeStamp >= sweep.startsAt && event.cancelable) event.preventDefault();
  }

  /** A sweep that ends where it began also clicks there. @param {MouseEvent} event */
  function swallowClick(event) {
    if (swept && event.detail) event.stopPropagation();
  }

  const { element } = board;
  element.addEventListener("pointerdown", begin, { signal });
  element.addEventListener("pointermove", extend, { signal });
  element.addEventListener("pointerup", end, { signal });
  element.addEventListener("pointercancel", end, { signal });
  element.addEventListener("touchmove", keepFromScrolling, { passive: false, signal });
  element.addEventListener("click", swallowClick, { signal });
}
