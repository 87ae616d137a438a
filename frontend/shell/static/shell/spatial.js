// Moves the focus by where things lie on the screen, for arrow keys and the D-pad.

import { all } from "./elements.js";

const CONTROLS = "a[href]:not(.skip), button, input, select, textarea, summary, [tabindex='0']";
export const DIRECTIONS = ["up", "down", "left", "right"];
/** How much worse it is to lie beside the line of travel than further along it. */
const SIDEWAYS_COST = 3;

/** @param {string} input */
export const isDirection = (input) => DIRECTIONS.includes(input);

/** @param {ParentNode} scope */
export const focusable = (scope) =>
  all(CONTROLS, scope).filter(
    (element) => !element.matches(":disabled") && element.checkVisibility(),
  );

/** A box's extent along and across a direction. @param {Element} element @param {string} direction */
function extent(element, direction) {
  // A checkbox is as wide as the label that works it.
  const { left, right, top, bottom } = (
    element.closest("label") ?? element
  ).getBoundingClientRect();
  const vertical = direction === "up" || direction === "down";
  const [near, far, low, high] = vertical ? [top, bottom, left, right] : [left, right, top, bottom];
  const forward = direction === "down" || direction === "right";
  return { start: forward ? near : -far, end: forward ? far : -near, low, high, vertical };
}

/**
 * @param {string} direction
 * @param {HTMLElement[]} candidates
 * @returns {boolean} whether the focus moved
 */
export function moveFocus(direction, candidates) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const best = candidates.includes(focused)
    ? nearest(focused, direction, candidates)
    : (candidates.find((element) => follows(element, focused)) ?? candidates[0]);
  best?.focus({ preventScroll: true });
  best?.scrollIntoView({ block: "nearest" });
  return Boolean(best);
}

/** From a heading, the way leads on into the page. @param {Element} element @param {Element} start */
const follows = (element, start) =>
  element.closest("main") &&
  start.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;

/** @param {HTMLElement} focused @param {string} direction @param {HTMLElement[]} candidates */
function nearest(focused, direction, candidates) {
  const from = extent(focused, direction);
  let best;
  let lowest = Infinity;
  for (const candidate of candidates) {
    const to = extent(candidate, direction);
    const ahead = to.start - from.end;
    const aside = Math.max(to.low - from.high, from.low - to.high);
    if (candidate === focused || ahead < -4 || (!from.vertical && aside >= 0)) continue;
    const cost = ahead + SIDEWAYS_COST * Math.max(aside, 0) + Math.abs(to.low - from.low) / 100;
    if (cost < lowest) [best, lowest] = [candidate, cost];
  }
  if (best || from.vertical) return best;
  // At the end of a row, go on as reading does.
  return candidates[candidates.indexOf(focused) + (direction === "right" ? 1 : -1)];
}
