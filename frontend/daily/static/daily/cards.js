import { watchTurn } from "./turn.js";

/** An atlas left open overnight must not offer yesterday's charts. @param {HTMLElement} cards */
export function mount(cards) {
  const swap = { source: cards, target: cards, select: ".daily-cards", swap: "outerHTML" };
  return watchTurn(cards, () => htmx.ajax("GET", location.pathname, swap).catch(() => {}));
}
