/** @import { ChartView } from "./chart-view.js" */

import { part } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { getSetting } from "../shell/settings.js";
import { Board } from "./board.js";

/** Whole chart: a read-only copy of the board, which CSS fits to the screen. @param {ChartView} view */
export function showOverview({ root, session: { chart, game }, draw, board: { selected } }) {
  const dialog = /** @type {HTMLDialogElement} */ (part(root, "overview"));
  const frame = part(dialog, "frame");
  const board = new Board(chart.kind, draw(chart), game, getSetting("errorMarks"));
  board.element.ariaLabel = gettext("Whole chart");
  board.element.ariaReadOnly = "true";
  board.highlight([selected], []);
  frame.replaceChildren(board.element);
  dialog.addEventListener("close", () => dialog.open || frame.replaceChildren(), { once: true });
  dialog.showModal();
}
