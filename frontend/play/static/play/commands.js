/** @import { Commands } from "./controls.js" */
/** @import { Table } from "./table.js" */
import { notify } from "../shell/announce.js";
import { confirmAction, openDialog, openSettings } from "../shell/dialogs.js";
import { part } from "../shell/elements.js";
import { gettext, withTexts } from "../shell/gettext.js";
import { navigate } from "../shell/navigate.js";
import { pause } from "./attendance.js";
import { showFinish } from "./finish.js";
import { explainTime, isRace } from "./status.js";

const ZOOM_STEP = 1.25;

/** Those that need no attempt. @param {Table} table @returns {Commands} */
export function tableCommands(table) {
  const { root, pencil } = table;
  return {
    undo: () => table.act("undo"),
    redo: () => table.act("redo"),
    erase: () => pencil.erase(),
    notes: () => pencil.toggleNotes(),
    tools: () => part(root, "undo").focus(),
    pan: () => table.togglePan(),
    zoomIn: () => table.viewport.zoom(ZOOM_STEP),
    zoomOut: () => table.viewport.zoom(1 / ZOOM_STEP),
    closePanel: () => table.closePanel(),
    back() {
      if (table.panel) table.closePanel();
      else if (table.board.selection.length > 1) table.select(table.board.selected);
      else leave(root);
    },
    ...table.input.commands,
  };
}

/** What buttons, shortcuts and the controller can ask for, by name.
 * @param {Table} table @returns {Commands} */
export function createCommands(table) {
  const { root, session, pencil } = table;
  const help = {
    hint: () =>
      withTexts(import("./hints.js")).then(({ giveHint }) => giveHint(table), reportUnloaded),
    fillNotes: () =>
      withTexts(import("./hints.js")).then(({ fillNotes }) => fillNotes(table), reportUnloaded),
  };
  return {
    ...tableCommands(table),
    checkpoint: () => pencil.toggleCheckpoint(),
    goBack: () => pencil.goBack(),
    keys: () => openDialog("chart-keys"),
    restart: () => restart(table),
    pause: () => pause(table),
    practice: () => beginPractice(table),
    overview: () =>
      withTexts(import("./overview.js")).then(
        ({ showOverview }) => showOverview(table),
        reportUnloaded,
      ),
    menu: () => openDialog("chart-menu"),
    settings: openSettings,
    showResult: () =>
      session.progress.solved && !isRace(root)
        ? showFinish(table)
        : table.openPanel({}, root.dataset.aboutTime ?? explainTime(session.progress.flags)),
    ...(isRace(root) && !root.dataset.aboutHints ? {} : help),
  };
}

/** @param {HTMLElement} root */
export function leave(root) {
  navigate(/** @type {HTMLAnchorElement} */ (part(root, "exit")).href);
}

export function reportUnloaded() {
  notify(gettext("That needs a connection. The chart plays on without one."), "warning");
}

/** @param {Table} table */
async function restart(table) {
  if (table.game.solved) return beginPractice(table);
  const button = part(table.root, "restart");
  const [title, confirm] = [button.dataset.question ?? "", button.textContent.trim()];
  const text = table.session.clock
    ? gettext("This clears your entries, and Undo brings them back. The clock runs on.")
    : gettext("This clears your entries, and Undo brings them back.");
  if (!(await confirmAction({ title, text, confirm }))) return;
  table.stopPanning();
  table.act(table.game.restoring());
}

/** @param {Table} table */
function beginPractice(table) {
  if (table.game.solved) table.session.beginPractice();
  table.redraw();
  table.focus();
}
