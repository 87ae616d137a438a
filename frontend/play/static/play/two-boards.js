/** @import { ChartView } from "./chart-view.js" */
import { part, setText } from "../shell/elements.js";
import { gettext, language, ngettext } from "../shell/gettext.js";
import { getSetting } from "../shell/settings.js";
import { formatClock } from "../shell/time.js";
import { Board } from "./board.js";
import { Game } from "./game.js";

/** Show this device's board beside another's, where both have moved. @param {ChartView} view */
export function choose(view) {
  const { root, session, signal } = view;
  const { fork, game: own, chart, clock } = session;
  const dialog = /** @type {HTMLDialogElement} */ (part(root, "two-boards"));
  if (!fork || !clock || dialog.open || signal.aborted) return;
  const other = new Game(chart.rules, fork.journal);
  const differing = [...own.entries.keys()].filter(
    (cell) => own.entries[cell] !== other.entries[cell] || own.notes[cell] !== other.notes[cell],
  );

  /** @param {string} side @param {Game} game @param {number} spentMs */
  function show(side, game, spentMs) {
    const section = part(dialog, side);
    const board = new Board(chart.kind, view.draw(chart), game, getSetting("errorMarks"));
    board.element.setAttribute("aria-labelledby", `${side}-title`);
    board.element.ariaReadOnly = "true";
    for (const cell of differing) board.cells[cell].classList.add("is-different");
    part(section, "picture").replaceChildren(board.element);
    const facts = { total: chart.rules.cell_count, time: formatClock(spentMs) };
    const summary = ngettext(
      "%(count)s of %(total)s filled, in %(time)s",
      "%(count)s of %(total)s filled, in %(time)s",
      game.filled,
      facts,
    );
    setText(part(section, "summary"), summary);
  }

  function onClose() {
    for (const side of ["own-board", "other-board"])
      part(part(dialog, side), "picture").replaceChildren();
    session.settleFork(dialog.returnValue ? dialog.returnValue === "other" : null);
  }

  show("own-board", own, clock.spent());
  show("other-board", other, fork.spentMs);
  const when = new Date(fork.savedAt).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  setText(part(dialog, "saved-at"), gettext("Saved %(when)s", { when }));
  dialog.returnValue = "";
  dialog.addEventListener("close", onClose, { once: true, signal });
  // The other device may solve the chart, or make the choice, meanwhile.
  for (const type of ["clockstop", "carryon", "unfork"])
    session.addEventListener(type, () => dialog.close(), { signal });
  dialog.showModal();
}
