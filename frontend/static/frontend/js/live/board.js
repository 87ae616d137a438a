import { all } from "../site/elements.js";
import { mountAll, unmount } from "../site/modules.js";
import { follow } from "./socket.js";

/**
 * After the first message, only the fields that have changed.
 * @typedef {object} BoardMessage
 * @property {number} [count]
 * @property {boolean} [has_next]
 * @property {{id: number, rank: number}[]} [results]
 * @property {string} [html]
 */

/** Only a player with a time has a standing to fetch, so this bounds all such fetches a second. */
const SPREAD_MS_A_TIME = 200;
const LONGEST_SPREAD_MS = 120_000;
const STANDING = "#board > .notice";

/** Keep a page of a leaderboard up to date. @param {HTMLElement} root */
export function mount(root) {
  const { slug, page, own } = root.dataset;
  const left = new AbortController();
  const part = (/** @type {string} */ name) => all(`[data-live=${name}]`, root)[0];
  const [body] = all("tbody", root);
  const ownRow = () => all(`tr[data-time="${own}"]`, body)[0];
  let times = Number(part("count").textContent.replace(/\D/g, ""));
  let isFirst = true;
  let standingCheck = 0;

  /** @param {number} spreadMs */
  function checkStanding(spreadMs) {
    standingCheck ||= setTimeout(() => {
      standingCheck = 0;
      refreshStanding(left.signal).catch(() => {});
    }, spreadMs * Math.random());
  }

  /** @param {BoardMessage} message */
  function update({ count = times, has_next, results, html }) {
    const hadOwnRow = Boolean(ownRow());
    const isNews = !isFirst || count !== times;
    [isFirst, times] = [false, count];
    if (html !== undefined) showRows(body, html);
    if (has_next !== undefined) part("next").hidden = !has_next;
    part("count").textContent = `${count.toLocaleString("en")} time${count === 1 ? "" : "s"}`;
    part("table").hidden = !count;
    part("empty").hidden = Boolean(count);

    ownRow()?.classList.add("own");
    const listed = results?.find(({ id }) => String(id) === own);
    if (listed && part("rank")) part("rank").textContent = listed.rank.toLocaleString("en");
    if (hadOwnRow !== Boolean(ownRow())) {
      // Few players at a time come onto a page or leave it, so they need not wait.
      clearTimeout(standingCheck);
      standingCheck = 0;
      checkStanding(0);
    } else if (isNews && !hadOwnRow && (own || all(".standing", root).length)) {
      checkStanding(Math.min(count * SPREAD_MS_A_TIME, LONGEST_SPREAD_MS));
    }
  }

  follow(`charts/${slug}/leaderboard/${page}/`, update, left.signal);
  return () => {
    left.abort();
    clearTimeout(standingCheck);
  };
}

/** @param {HTMLElement} body @param {string} html */
function showRows(body, html) {
  const rows = new Map(all("tr", body).map((row) => [row.dataset.time, row]));
  const fresh = Object.assign(document.createElement("tbody"), { innerHTML: html });
  const words = (/** @type {Element} */ element) => element.textContent.replace(/\s+/g, " ").trim();
  // A socket's first message is mostly what the page has, and a click may be half made.
  if (words(fresh) === words(body)) return;
  keepingFocus(() => body.replaceChildren(...fresh.childNodes));
  htmx.process(body);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const row of all("tr", body)) {
    const glow = { background: "var(--accent-soft)", offset: 0 };
    if (!rows.has(row.dataset.time)) row.animate([glow], 2500);
  }
}

/** The viewer's own standing is the one part that no socket carries. @param {AbortSignal} signal */
async function refreshStanding(signal) {
  const answer = await fetch(location.href, { signal });
  const [fresh] = all(STANDING, new DOMParser().parseFromString(await answer.text(), "text/html"));
  const [shown] = all(STANDING);
  if (!fresh || !shown || fresh.textContent === shown.textContent) return;
  for (const element of all("[data-module]", shown)) unmount(element);
  keepingFocus(() => shown.replaceWith(fresh));
  htmx.process(fresh);
  mountAll();
}

/** If the change removes what has the focus, its like takes it. @param {() => void} change */
function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (!focused || focused.isConnected) return;
  const like = all(`#board ${focused.localName}`).find(
    (element) => element.getAttribute("href") === focused.getAttribute("href"),
  );
  (like ?? all("main")[0]).focus({ preventScroll: true });
}
