// The server's shelves are the same for everyone. This lays the player's own state over them.

import { waitingSlugs } from "../saves/finishes.js";
import { localProgress } from "../saves/progress.js";
import { fetchLinked } from "../shell/assets.js";
import { all, make, setText } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { lastChart, previous } from "../shell/navigate.js";
import { moveFocus } from "../shell/spatial.js";
import { formatTime, HOUR_MS } from "../shell/time.js";
import { reveal, workFolds } from "./folding.js";

/**
 * @typedef {[state: string, acceptedMs: number | null, unclaimed: boolean, localMs: number | null,
 *   late: boolean]} OnServer
 * @typedef {object} Overlay
 * @property {Record<string, OnServer>} charts
 * @property {Record<string, number>} solved How many charts, for each shelf's id.
 */

const TILES = ".tiles a";

const unseen = (/** @type {string} */ text) => make("span", "visually-hidden", text);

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
    const inView = tiles.filter((tile) => tile.checkVisibility());
    if (moveFocus(event.key.slice("Arrow".length).toLowerCase(), inView)) event.preventDefault();
  });
  const remember = workFolds(root);

  // Coming from a chart, the player goes on from its tile.
  const tile = tiles.find((tile) => tile.getAttribute("href") === lastChart);
  if (tile && previous === lastChart && !history.state) {
    reveal(tile);
    tile.focus({ preventScroll: true });
    if (tile.getBoundingClientRect().bottom > innerHeight) tile.scrollIntoView({ block: "center" });
  }
  readChartStyles();
  return remember;
}

/** A prefetch only stores a stylesheet, and the first chart would wait while each is read. */
function readChartStyles() {
  const asSheet = (/** @type {Element} */ link) =>
    Object.assign(make("link", ""), { rel: "stylesheet", href: link.getAttribute("href") });
  fetchLinked(all("link[rel=prefetch]").map(asSheet)).catch(() => {});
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
  tile.dataset.state = state;
  tile.toggleAttribute("data-unclaimed", unclaimed);
  if (typeof timeMs === "number") {
    const outcome = unclaimed ? gettext("Solved, not yet claimed:") : gettext("Solved:");
    mine.replaceChildren(unseen(outcome), " ", make("span", "pill", formatTime(timeMs)));
    mine.classList.toggle("has-hours", timeMs >= HOUR_MS);
    if (late || isUnsent) {
      mine.append(
        " ",
        make("small", "", late ? gettext("server’s time") : gettext("not sent yet")),
      );
    }
  } else if (state === "new") {
    mine.replaceChildren(unseen(gettext("new")));
  } else {
    mine.replaceChildren(
      make("span", "pill", state === "begun" ? gettext("Begun") : gettext("Solved")),
    );
  }
}

/** @param {HTMLElement} shelf @param {number} onServer */
function tally(shelf, onServer = 0) {
  const solved = Math.max(onServer, all(`${TILES}[data-state=solved]`, shelf).length);
  const [words, meter] = all(".tally > *", shelf);
  const charts = Number(meter.getAttribute("max"));
  setText(words, gettext("%(solved)s of %(charts)s solved", { solved, charts }));
  meter.setAttribute("value", String(solved));
}
