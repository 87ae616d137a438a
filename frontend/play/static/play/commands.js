/** @import { Commands } from "./controls.js" */
/** @import { ChartView } from "./chart-view.js" */
import { notify } from "../shell/announce.js";
import { confirmAction, openDialog, openSettings } from "../shell/dialogs.js";
import { part } from "../shell/elements.js";
import { gettext, withTexts } from "../shell/gettext.js";
import { navigate } from "../shell/navigate.js";
import { pause } from "./attendance.js";
import { showFinish } from "./finish.js";
import { explainTime, isRace } from "./status.js";

const ZOOM_STEP = 1.25;

/** Those that need no attempt. @param {ChartView} view @returns {Commands} */
export function viewCommands(view) {
  const { root, pencil } = view;
  return {
    undo: () => view.act("undo"),
    redo: () => view.act("redo"),
    erase: () => pencil.erase(),
    notes: () => pencil.toggleNotes(),
    tools: () => part(root, "undo").focus(),
    pan: () => view.togglePan(),
    zoomIn: () => view.viewport.zoom(ZOOM_STEP),
    zoomOut: () => view.viewport.zoom(1 / ZOOM_STEP),
    closePanel: () => view.closePanel(),
    back() {
      if (view.panel) view.closePanel();
      else if (view.viewport.panning) view.togglePan();
      else if (view.board.selection.length > 1) view.select(view.board.selected);
      else if (!view.game.solved && view.dock.contains(document.activeElement)) view.focus();
      else leave(root);
    },
    ...view.input.commands,
  };
}

/** What buttons, shortcuts and the controller can ask for, by name.
 * @param {ChartView} view @returns {Commands} */
export function createCommands(view) {
  const { root, session, pencil } = view;
  const help = (/** @type {"giveHint" | "fillNotes"} */ name) => () =>
    withTexts(import("./hints.js")).then((hints) => hints[name](view), reportUnloaded);
  const allowsHelp = !isRace(root) || root.dataset.aboutHints;
  return {
    ...viewCommands(view),
    checkpoint: () => pencil.toggleCheckpoint(),
    goBack: () => pencil.goBack(),
    keys: () => openDialog("chart-keys"),
    restart: () => restart(view),
    pause: () => pause(view),
    practice: () => beginPractice(view),
    overview: () =>
      withTexts(import("./overview.js")).then(
        ({ showOverview }) => showOverview(view),
        reportUnloaded,
      ),
    menu: () => openDialog("chart-menu"),
    settings: openSettings,
    showResult: () =>
      session.progress.solved && !isRace(root)
        ? showFinish(view)
        : view.openPanel({}, root.dataset.aboutTime ?? explainTime(session.progress.flags)),
    ...(!isRace(root) && { seeResult: () => showFinish(view) }),
    ...(allowsHelp && { hint: help("giveHint"), fillNotes: help("fillNotes") }),
  };
}

/** @param {HTMLElement} root */
export function leave(root) {
  navigate(/** @type {HTMLAnchorElement} */ (part(root, "exit")).href);
}

export function reportUnloaded() {
  notify(gettext("That needs a connection. The chart plays on without one."), "warning");
}

/** @param {ChartView} view */
async function restart(view) {
  if (view.game.solved) return beginPractice(view);
  const button = part(view.root, "restart");
  const [title, confirm] = [button.dataset.question ?? "", button.textContent.trim()];
  const text = view.session.clock
    ? gettext("This clears your entries, and Undo brings them back. The clock runs on.")
    : gettext("This clears your entries, and Undo brings them back.");
  if (!(await confirmAction({ title, text, confirm }))) return;
  view.stopPanning();
  view.act(view.game.restoring());
}

/** @param {ChartView} view */
function beginPractice(view) {
  if (view.game.solved) view.session.beginPractice();
  view.redraw();
  view.focus();
}
