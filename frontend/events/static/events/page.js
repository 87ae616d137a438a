// An event's own page: its charts, its table and the host's tools.

import { showParts, wireButtons, wireForm } from "../rooms/actions.js";
import { isolated, spaced } from "../rooms/member.js";
import { announce } from "../shell/announce.js";
import { all, make, part, setText } from "../shell/elements.js";
import { gettext, ngettext } from "../shell/gettext.js";
import { navigate } from "../shell/navigate.js";
import { createActions } from "./actions.js";
import { LiveEvent } from "./event.js";
import { createTable, describeCell } from "./table.js";
import { describe, describeRemoval, describeScore, describeTimes } from "./wording.js";

const TICK_MS = 200;

/** @param {HTMLElement} root */
export function mount(root) {
  const left = new AbortController();
  const event = new LiveEvent(JSON.parse(root.dataset.state ?? ""), left.signal);
  const showTable = createTable(all("tbody", root)[0]);
  let { stage } = event;

  function update() {
    if (stage !== event.stage) {
      stage = event.stage;
      announce(stage === "open" ? gettext("The event is open.") : gettext("The event has closed"));
    }
    showSummary(root, event);
    showFacts(root, event);
    showRounds(root, event);
    showRemoved(part(root, "removed"), event);
    showTable(event.state);
  }

  wireButtons(
    root,
    createActions(event, () => left.abort()),
  );
  for (const form of all("[data-part=join]", root)) {
    wireForm(form, (fields) =>
      event.act("join", fields).then(() => form.closest("dialog")?.close()),
    );
  }
  // The server's page says what has happened.
  for (const type of ["gone", "refused"]) {
    event.addEventListener(type, () => navigate(event.url, { replace: true }));
  }
  event.addEventListener("change", update);
  const ticking = setInterval(
    () => (stage === event.stage ? showSummary(root, event) : update()),
    TICK_MS,
  );
  update();
  root.classList.add("is-ready");
  return () => {
    left.abort();
    clearInterval(ticking);
  };
}

/** @param {HTMLElement} root @param {LiveEvent} event */
function showSummary(root, event) {
  const [headline, advice] = describe(event);
  setText(part(root, "headline"), headline);
  setText(part(root, "advice"), advice);
}

/** @param {HTMLElement} root @param {LiveEvent} event */
function showFacts(root, event) {
  const { state, own, stage } = event;
  const { members } = state;
  const code = event.personalCodeOf(state.you) ?? "";
  const isOver = stage === "closed";
  const mayJoin = !isOver && !own;
  const mayLook = !state.host_has_looked && (!own || stage === "coming");
  const applies = {
    [stage]: true,
    member: own,
    code,
    members: members.length,
    nobody: !members.length,
    removed: state.removed.length,
    inviting: !isOver,
    doorOpen: !isOver && state.door_open,
    doorClosed: !isOver && !state.door_open,
    mayJoin,
    mayLook,
    hostMayPlay: mayJoin || mayLook,
    mayLeave: !isOver && !own?.charts.some(Boolean),
    mayCancel: !members.some(({ host, charts }) => !host && charts.some(Boolean)),
    offline: event.isOffline,
  };
  showParts(root, applies, part(root, "headline"));
  const texts = {
    title: state.title,
    times: describeTimes(state),
    removal: describeRemoval(state),
    "own-name": own?.name ?? "",
    "own-score": describeScore(event),
    "own-code": spaced(code),
    "table-title": isOver ? gettext("Final table") : gettext("Live table"),
    count: ngettext("%(count)s member", "%(count)s members", members.length),
  };
  for (const [name, text] of Object.entries(texts)) setText(part(root, name), text);
}

/** A chart is a link only while the server would open it. @param {HTMLElement} root @param {LiveEvent} event */
function showRounds(root, { state, own, stage }) {
  const mayLook = state.is_host && state.host_has_looked;
  const next =
    own && stage === "open" ? own.charts.findIndex((cell) => cell?.state !== "solved") : -1;
  all(".rounds a", root).forEach((link, index) => {
    const cell = own?.charts[index];
    const isLink = mayLook || Boolean(cell) || Boolean(own && stage === "open");
    if (isLink !== link.hasAttribute("href")) {
      if (isLink) link.setAttribute("href", link.dataset.href ?? "");
      else link.removeAttribute("href");
      // A copy, since htmx keeps to the address that an element had when it was first seen.
      const fresh = /** @type {HTMLElement} */ (link.cloneNode(true));
      link.replaceWith(fresh);
      htmx.process(fresh);
      link = fresh;
    }
    link.classList.toggle("is-next", index === next);
    link.classList.toggle("is-solved", cell?.state === "solved");
    let standing = isLink ? gettext("Play") : "";
    if (cell) standing = cell.state === "begun" ? gettext("Continue") : describeCell(cell);
    setText(part(link, "standing"), standing);
  });
}

/** @param {HTMLElement} holder @param {LiveEvent} event */
function showRemoved(holder, { state }) {
  const buttons = state.removed.map(({ id, name }) => {
    const label = gettext("Let %(name)s back in", { name: isolated(name) });
    const button = make("button", "button", label);
    Object.assign(button.dataset, { do: "readmit", member: id });
    return button;
  });
  if (holder.textContent !== buttons.map((button) => button.textContent).join("")) {
    holder.replaceChildren(...buttons);
  }
}
