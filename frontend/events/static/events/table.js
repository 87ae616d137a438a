/** @import { Cell, Member, State } from "./event.js" */

import { make } from "../shell/elements.js";
import { gettext, pgettext } from "../shell/gettext.js";
import { formatTime } from "../shell/time.js";

/** A cell's time, or how it stands. @param {Cell} cell */
export function describeCell({ state, time_ms }) {
  if (state === "solved") return formatTime(time_ms ?? 0);
  return state === "late"
    ? pgettext("in an event’s table", "late")
    : pgettext("in an event’s table", "begun");
}

/** @param {(string | false)[]} words Set apart from a name, so that no name can pass for them. */
function marks(...words) {
  const said = words.filter(Boolean).join(", ");
  return make("span", "marks", ...(said ? [" ", make("small", "", said)] : []));
}

/** @param {Cell | null} cell */
function drawCell(cell) {
  if (!cell) return make("td", "cell");
  const said = marks(
    cell.hint && pgettext("in an event’s table", "hint"),
    cell.reload && pgettext("in an event’s table", "reload"),
  );
  return make("td", `cell is-${cell.state}`, make("span", "time", describeCell(cell)), said);
}

/** @param {Member} member @param {State} state */
function drawName({ id, name, host, looked }, { is_host, you }) {
  let shown = make("bdi", "", name);
  shown.translate = false;
  if (is_host) {
    shown = make("button", "", shown);
    Object.assign(shown.dataset, { do: "edit", member: id });
    shown.title = gettext("Rename or remove");
  }
  const said = marks(
    id === you && pgettext("beside a name", "you"),
    host && pgettext("beside a name", "host"),
    looked && pgettext("beside a name", "not placed"),
  );
  return Object.assign(make("th", "name", shown, said), { scope: "row" });
}

/** Gives what brings a table up to date, drawing only the rows that have changed.
 * @param {HTMLElement} body */
export function createTable(body) {
  /** @type {Map<number, {row: HTMLElement, drawn: string}>} */
  const rows = new Map();
  return (/** @type {State} */ state) => {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const gone = new Set(rows.keys());
    state.members.forEach((member, index) => {
      const { id, place, ...rest } = member;
      const { row, drawn } = rows.get(id) ?? { row: make("tr", ""), drawn: "" };
      const wanted = JSON.stringify([rest, id === state.you]);
      if (wanted !== drawn) {
        row.classList.toggle("own", id === state.you);
        row.replaceChildren(
          make("td", "place"),
          drawName(member, state),
          make("td", "number", String(member.solved)),
          make("td", "time", member.solved ? formatTime(member.total_ms) : ""),
          ...member.charts.map(drawCell),
        );
      }
      if (wanted !== drawn || row.dataset.place !== String(place ?? "")) {
        row.dataset.place = String(place ?? "");
        row.firstElementChild?.replaceChildren(make("span", "disc", row.dataset.place));
      }
      rows.set(id, { row, drawn: wanted });
      gone.delete(id);
      if (body.children[index] !== row) body.insertBefore(row, body.children[index] ?? null);
    });
    for (const id of gone) {
      rows.get(id)?.row.remove();
      rows.delete(id);
    }
    // A row that was moved or drawn again has lost the focus.
    if (focused !== document.activeElement) {
      rows
        .get(Number(focused.dataset.member))
        ?.row.querySelector("button")
        ?.focus({ preventScroll: true });
    }
  };
}
