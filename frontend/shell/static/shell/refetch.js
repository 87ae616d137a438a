// For the parts of a page that differ by viewer, which no socket carries.

import { all } from "./elements.js";
import { mountAll, unmount } from "./modules.js";

/** A longer board has more viewers, so spreading them by its length bounds the fetches a second. */
const SPREAD_MS_A_ROW = 200;
const LONGEST_SPREAD_MS = 120_000;

/** @param {Element} element */
export function wordsAndLinksOf(element) {
  const links = all("a", element).map((link) => link.getAttribute("href"));
  return [element.textContent.replace(/\s+/g, " ").trim(), ...links].join(" ");
}

/**
 * Keeps an element's content as a new load of the page would show it.
 * @param {string} selector @param {AbortSignal} signal
 * @returns {(rows: number) => void} Asks for a fetch, within a time that grows with `rows`.
 */
export function refetching(selector, signal) {
  let [timer, dueAt, turn] = [0, Infinity, 0];

  async function refetch() {
    dueAt = Infinity;
    const own = ++turn;
    const answer = await fetch(location.href, { signal });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    if (own === turn) replace(all(selector)[0], all(selector, page)[0]);
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  return (rows) => {
    const wait = Math.min(rows * SPREAD_MS_A_ROW, LONGEST_SPREAD_MS) * Math.random();
    if (performance.now() + wait >= dueAt) return;
    dueAt = performance.now() + wait;
    clearTimeout(timer);
    timer = setTimeout(() => refetch().catch(() => {}), wait);
  };
}

/** @param {HTMLElement | undefined} shown @param {HTMLElement | undefined} fresh */
function replace(shown, fresh) {
  if (!shown || !fresh || wordsAndLinksOf(fresh) === wordsAndLinksOf(shown)) return;
  for (const element of all("[data-module]", shown)) unmount(element);
  shown.className = fresh.className;
  replaceChildren(shown, fresh);
  mountAll();
}

/** If what has the focus goes, its like takes it. @param {HTMLElement} shown @param {Element} fresh */
export function replaceChildren(shown, fresh) {
  const focused = document.activeElement;
  shown.replaceChildren(...fresh.childNodes);
  htmx.process(shown);
  if (!focused || focused.isConnected) return;
  const like = all(focused.localName, shown).find(
    (element) => element.getAttribute("href") === focused.getAttribute("href"),
  );
  (like ?? all("main")[0]).focus({ preventScroll: true });
}
