/** @import { Seat, State } from "./room.js" */

import { all, make, setText } from "../shell/elements.js";
import { gettext, pgettext } from "../shell/gettext.js";
import { prefersReducedMotion } from "../shell/settings.js";
import { formatTime } from "../shell/time.js";

/** @param {ParentNode} root @param {string} name */
export const racePart = (root, name) => all(`[data-race=${name}]`, root)[0];

/** Those placed, then those who have filled most, then those who gave up. @param {State} state */
export function standings({ seats }) {
  const key = (/** @type {Seat} */ seat) => seat.place ?? (seat.gave_up ? 2e6 : 1e6) - seat.filled;
  return seats.toSorted((a, b) => key(a) - key(b));
}

/** @param {Seat} seat @param {State} state */
export function scoreOf(seat, { cell_count }) {
  if (seat.time_ms !== null) return formatTime(seat.time_ms);
  return gettext("%(filled)s of %(cells)s", { filled: seat.filled, cells: cell_count });
}

/**
 * Words about a player. They are set apart from the name, so that no name can pass for one.
 * @param {HTMLElement} holder @param {Seat} seat @param {State} state
 */
export function showTags(holder, seat, { you, host, starts_at }) {
  /** @type {[tag: string, words: string, applies: boolean][]} */
  const known = [
    ["you", pgettext("beside a name", "you"), seat.id === you],
    ["guest", pgettext("beside a name", "guest"), seat.guest],
    ["nickname", pgettext("beside a name", "nickname"), seat.nicknamed && !seat.guest],
    ["deleted", pgettext("beside a name", "deleted"), seat.deleted],
    ["host", pgettext("beside a name", "host"), seat.id === host && !starts_at],
    ["returned", pgettext("beside a name", "returned"), seat.returned],
    ["away", pgettext("beside a name", "away"), seat.away && !seat.place && !seat.gave_up],
    ["gave-up", pgettext("beside a name", "gave up"), seat.gave_up && !seat.timed_out],
    ["timed-out", pgettext("beside a name", "timed out"), seat.timed_out],
  ];
  const tags = known.filter(([, , applies]) => applies);
  if (holder.textContent === tags.map(([, words]) => `${words} `).join("")) return;
  holder.replaceChildren();
  for (const [tag, words] of tags) {
    const label = make("small", "", words);
    label.dataset.tag = tag;
    holder.append(label, " ");
  }
}

/** Bring each list of players under `root` up to date. @param {HTMLElement} root @param {State} state */
export function showRosters(root, state) {
  const blank = /** @type {HTMLTemplateElement} */ (racePart(root, "seat")).content;
  for (const list of all("[data-race=roster]", root)) {
    list.classList.toggle("is-waiting", !state.starts_at);
    const rows = new Map(all(".seat", list).map((row) => [Number(row.dataset.seat), row]));
    const order = standings(state);
    const hasOvertaking = [...rows.keys()].some((id, index) => id !== order[index]?.id);
    const glide = hasOvertaking && state.starts_at ? prepareGlide([...rows.values()]) : null;
    order.forEach((seat, index) => {
      const row = rows.get(seat.id) ?? all(".seat", document.importNode(blank, true))[0];
      rows.delete(seat.id);
      showSeat(row, seat, state);
      if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
    });
    for (const gone of rows.values()) gone.remove();
    glide?.();
  }
}

/** Gives what slides the rows from where they are now to their new places. @param {HTMLElement[]} rows */
function prepareGlide(rows) {
  if (prefersReducedMotion()) return null;
  const tops = rows.map((row) => row.offsetTop);
  return () => {
    const shifts = rows.map((row, index) => tops[index] - row.offsetTop);
    rows.forEach((row, index) => {
      const from = { translate: `0 ${shifts[index]}px`, offset: 0 };
      if (shifts[index]) row.animate([from], { duration: 300, easing: "ease-out" });
    });
  };
}

/** @param {HTMLElement} row @param {Seat} seat @param {State} state */
function showSeat(row, seat, state) {
  const [place, name, tags, edit, score] = all(".disc, bdi, .tags, button, .score", row);
  row.dataset.seat = String(seat.id);
  row.dataset.place = String(seat.place ?? "");
  row.classList.toggle("is-own", seat.id === state.you);
  row.classList.toggle("is-absent", !seat.place && (seat.away || seat.gave_up));
  row.style.setProperty("--done", String(seat.filled / state.cell_count));
  setText(place, row.dataset.place);
  setText(name, seat.name);
  setText(score, scoreOf(seat, state));
  showTags(tags, seat, state);
  edit.hidden =
    Boolean(state.starts_at) || !state.you || ![seat.id, state.host].includes(state.you);
  edit.dataset.member = row.dataset.seat;
  edit.ariaLabel =
    seat.id === state.you
      ? gettext("Choose a nickname")
      : gettext("Rename or remove %(name)s", { name: seat.name });
}
