import { watchTurn } from "./turn.js";

/** An atlas left open overnight must not offer yesterday's chart. @param {HTMLElement} card */
export function mount(card) {
  const swap = { source: card, target: card, select: `#${card.id}`, swap: "outerHTML" };
  return watchTurn(card, () => htmx.ajax("GET", location.pathname, swap).catch(() => {}));
}
