import { all } from "../shell/elements.js";
import { formatNumber, ngettext } from "../shell/gettext.js";
import { refetching, replaceChildren, wordsAndLinksOf } from "../shell/refetch.js";
import { prefersReducedMotion } from "../shell/settings.js";
import { follow } from "../shell/socket.js";

/**
 * After the first message, only the fields that have changed.
 * @typedef {object} BoardMessage
 * @property {number} [count]
 * @property {boolean} [has_next]
 * @property {{id: number, rank: number}[]} [results]
 * @property {string} [html]
 */

/** Keep a page of a leaderboard up to date. @param {HTMLElement} root */
export function mount(root) {
  const { slug, page, own } = root.dataset;
  const left = new AbortController();
  const part = (/** @type {string} */ name) => all(`[data-live=${name}]`, root)[0];
  const [body] = all("tbody", root);
  const ownRow = () => all(`tr[data-time="${own}"]`, body)[0];
  let times = Number(root.dataset.count);
  let isFirst = true;
  const refetchOwnRank = refetching("#board > .notice", left.signal);

  /** @param {BoardMessage} message */
  function update({ count = times, has_next, results, html }) {
    const hadOwnRow = Boolean(ownRow());
    const isNews = !isFirst || count !== times;
    [isFirst, times] = [false, count];
    if (html !== undefined) showRows(body, html);
    if (has_next !== undefined) part("next").hidden = !has_next;
    part("count").textContent = ngettext(
      "%(count)s time, fastest first",
      "%(count)s times, fastest first",
      count,
    );
    part("table").hidden = !count;
    part("empty").hidden = Boolean(count);

    ownRow()?.classList.add("own");
    const listed = results?.find(({ id }) => String(id) === own);
    const [rank] = all("[data-live=own] b", root);
    if (listed && rank) rank.textContent = formatNumber(listed.rank);
    if (hadOwnRow !== Boolean(ownRow())) {
      // Few players at a time come onto a page or leave it, so they need not wait.
      refetchOwnRank(0);
    } else if (isNews && !hadOwnRow && (own || all(".own-rank", root).length)) {
      refetchOwnRank(count);
    }
  }

  follow(`charts/${slug}/leaderboard/${page}/`, update, left.signal);
  return () => left.abort();
}

/** @param {HTMLElement} body @param {string} html */
function showRows(body, html) {
  const rows = new Map(all("tr", body).map((row) => [row.dataset.time, row]));
  const fresh = Object.assign(document.createElement("tbody"), { innerHTML: html });
  // A socket's first message is mostly what the page has, and a click may be half made.
  if (wordsAndLinksOf(fresh) === wordsAndLinksOf(body)) return;
  replaceChildren(body, fresh);
  if (prefersReducedMotion()) return;
  for (const row of all("tr", body)) {
    const glow = { background: "var(--accent-soft)", offset: 0 };
    if (!rows.has(row.dataset.time)) row.animate([glow], 2500);
  }
}
