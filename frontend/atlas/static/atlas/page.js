// The server's shelves are the same for everyone. This lays the player's own state over them.

import { waitingSlugs } from "../saves/finishes.js";
import { localProgress } from "../saves/progress.js";
import { all, make } from "../shell/elements.js";
import { lastChart, previous } from "../shell/navigate.js";
import { moveFocus } from "../shell/spatial.js";
import { formatTime, HOUR_MS } from "../shell/time.js";

/**
 * @typedef {[state: string, acceptedMs: number | null, unclaimed: boolean, localMs: number | null,
 *   late: boolean]} OnServer
 * @typedef {object} Overlay
 * @property {Record<string, OnServer>} charts
 * @property {Record<string, number>} solved How many charts, for each shelf's id.
 */

const TILES = ".tiles a";

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Overlay} */
  const { charts, solved } = JSON.parse(root.dataset.overlay ?? "");
  const known = new Map(Object.entries(charts));
  const tiles = all(TILES, root);
  const waiting = waitingSlugs();
  for (const tile of tiles) {
    const { slug = "" } = tile.dataset;
    mark(tile, waiting.includes(slug), known.get(slug));
  }
  for (const shelf of all("[data-shelf]", root)) tally(shelf, solved[shelf.dataset.shelf ?? ""]);

  root.addEventListener("keydown", (event) => {
    const isPlainArrow = event.key?.startsWith("Arrow") && !event.altKey && !event.metaKey;
    if (!isPlainArrow || !document.activeElement?.matches(TILES)) return;
    if (moveFocus(event.key.slice("Arrow".length).toLowerCase(), tiles)) event.preventDefault();
  });

  // Coming from a chart, the player goes on from its tile.
  if (previous === lastChart && !history.state) {
    const tile = tiles.find((tile) => tile.getAttribute("href") === lastChart);
    tile?.focus({ preventScroll: true });
    tile?.scrollIntoView({ block: "center" });
  }
}

/**
 * A solve counts wherever it is known: the browser may be ahead of the server, or know nothing.
 * @param {HTMLElement} tile @param {boolean} isUnsent @param {OnServer} [onServer]
 */
function mark(tile, isUnsent, onServer) {
  const [stateOnServer, acceptedMs, unclaimed = false, localMs, late] = onServer ?? [];
  const local = localProgress(tile.dataset.slug ?? "");
  const state = local?.state === "solved" ? "solved" : (stateOnServer ?? local?.state ?? "new");
  const timeMs = state === "solved" ? (acceptedMs ?? localMs ?? local?.timeMs) : null;
  const [mine] = all(".mine", tile);
  const aside = make("span", "visually-hidden");
  tile.dataset.state = state;
  tile.toggleAttribute("data-unclaimed", unclaimed);
  if (typeof timeMs === "number") {
    aside.textContent = unclaimed ? "solved, not yet claimed, in " : "solved in ";
    mine.replaceChildren(aside, formatTime(timeMs));
    mine.classList.toggle("has-hours", timeMs >= HOUR_MS);
    if (late || isUnsent)
      mine.append(" ", make("small", "", late ? "server’s time" : "not sent yet"));
  } else {
    aside.textContent = "new";
    mine.replaceChildren({ begun: "Begun", solved: "Solved" }[state] ?? aside);
  }
}

/** @param {HTMLElement} shelf @param {number} onServer */
function tally(shelf, onServer = 0) {
  const count = String(Math.max(onServer, all(`${TILES}[data-state=solved]`, shelf).length));
  all("[data-solved]", shelf)[0].textContent = count;
  all("progress", shelf)[0].setAttribute("value", count);
}
