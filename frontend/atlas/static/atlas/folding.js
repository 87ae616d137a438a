// The atlas shows one game, and one of its shelves.

import { all, byId } from "../shell/elements.js";
import { settle } from "../shell/navigate.js";
import { prefersReducedMotion } from "../shell/settings.js";

/** What was in view when the atlas was last left, in this page load.
 * @type {{game?: string, shelves: (string | undefined)[]} | undefined} */
let remembered;

const foldsOf = (/** @type {ParentNode} */ root) =>
  /** @type {HTMLDetailsElement[]} */ (all("details[data-shelf]", root));

/** @param {string} id */
function showGame(id) {
  for (const button of all(".game-switch button")) {
    const game = byId(button.getAttribute("aria-controls") ?? "");
    game.hidden = game.id !== id;
    button.ariaPressed = String(!game.hidden);
  }
}

/** Show the game and the shelf that hold this. @param {Element} element */
export function reveal(element) {
  const game = element.closest(".game");
  if (!game) return;
  showGame(game.id);
  for (const fold of foldsOf(game)) fold.open = fold.contains(element);
}

/** @param {HTMLElement} root @returns {(() => void) | undefined} To be called as the page is left. */
export function workFolds(root) {
  const games = all(".game", root);
  if (!games.length) return;
  for (const button of all(".game-switch button", root)) {
    button.addEventListener("click", () => showGame(button.getAttribute("aria-controls") ?? ""));
  }
  for (const fold of foldsOf(root)) {
    fold.firstElementChild?.addEventListener("click", () => setTimeout(bringIntoView, 0, fold));
  }
  const named = games.find(({ id }) => location.hash === `#${id}`)?.id;
  const game = history.state ? (remembered?.game ?? named) : (named ?? remembered?.game);
  if (game) showGame(game);
  if (remembered) {
    const { shelves } = remembered;
    for (const fold of foldsOf(root)) fold.open = shelves.includes(fold.dataset.shelf);
    // Back returns to a place that may have been folded until now.
    if (history.state) settle();
  }
  return () => {
    const shelves = foldsOf(root).flatMap((fold) => (fold.open ? [fold.dataset.shelf] : []));
    remembered = { game: games.find(({ hidden }) => !hidden)?.id, shelves };
  };
}

/** The shelf that has just closed may have pulled this one off the screen.
 * @param {HTMLDetailsElement} fold */
function bringIntoView(fold) {
  const { top, height } = fold.getBoundingClientRect();
  const block = height > innerHeight ? "start" : "nearest";
  const behavior = top < 0 || prefersReducedMotion() ? "instant" : "smooth";
  if (fold.open) fold.scrollIntoView({ block, behavior });
}
