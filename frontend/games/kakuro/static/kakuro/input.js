/** @import { ChartView } from "../play/chart-view.js" */
/** @import { Input } from "../play/types.js" */

import { announce } from "../shell/announce.js";
import { all } from "../shell/elements.js";
import { gettext, ngettext, paragraph } from "../shell/gettext.js";
import { nameRun } from "./drawing.js";
import { DockedSets } from "./sets.js";

/** @param {ChartView} view @param {number} group */
function describeNeed({ game, session }, group) {
  const { sum, empty, repeats } = game.verdict(group);
  const lack = (game.rules.groups[group].total ?? 0) - sum;
  const values = { run: nameRun(session.chart, group), amount: Math.abs(lack), digit: repeats[0] };
  if (lack < 0) return gettext("%(run)s is %(amount)s over", values);
  if (!sum)
    return ngettext("%(run)s in %(count)s cell", "%(run)s in %(count)s cells", empty, values);
  if (empty) {
    return ngettext(
      "%(run)s needs %(amount)s in %(count)s cell",
      "%(run)s needs %(amount)s in %(count)s cells",
      empty,
      values,
    );
  }
  if (lack) return gettext("%(run)s is %(amount)s short", values);
  if (repeats.length) return gettext("%(run)s repeats %(digit)s", values);
  return gettext("%(run)s is complete", values);
}

/** Score the board by the rules alone. @param {ChartView} view */
function check(view) {
  const { game } = view;
  const verdicts = game.rules.groups.map((_, run) => game.verdict(run));
  const broken = [...verdicts.keys()].filter((run) => verdicts[run].broken);
  const right = verdicts.filter((verdict) => verdict.right).length;
  const empty = game.rules.cell_count - game.filled;
  const score = [
    ngettext("%(count)s run right.", "%(count)s runs right.", right),
    ngettext("%(count)s run broken.", "%(count)s runs broken.", broken.length),
    ngettext("%(count)s cell empty.", "%(count)s cells empty.", empty),
  ];
  view.openPanel({}, paragraph(...score));
  view.board.highlight([], broken);
}

/** Choose a cell, then a digit. @param {ChartView} view @returns {Input} */
export function createInput(view) {
  const { board, pencil } = view;
  const { places, squares, clues } = board.drawing;
  const keys = all(".key", pencil.keypad);
  const sets = new DockedSets(view);
  /** The key that a controller's A presses. */
  let aimed = 0;

  return {
    type: (digit, shifted) => (digit ? pencil.write(digit, shifted) : pencil.erase()),
    press: (key) => pencil.press(key),
    tap: (cell) => view.select(cell),
    tapClue(square) {
      const runs = [...clues.keys()].filter((run) => clues[run]?.parentNode === square);
      if (!runs.length) return;
      // A square with two clues gives each in turn.
      const run = runs[(runs.indexOf(view.game.groupsOf[board.selected][0]) + 1) % runs.length];
      sets.show(true);
      view.select(view.game.rules.groups[run].cells[0]);
    },
    apply(byController) {
      if (byController) pencil.press(keys[aimed].dataset.key ?? "");
    },
    step(by) {
      aimed = (aimed + by + keys.length) % keys.length;
      announce(keys[aimed].textContent);
      view.refresh();
    },
    neighbour(cell, down, right) {
      let [row, column] = places[cell];
      for (;;) {
        row += down;
        column += right;
        const square = squares[row]?.[column];
        if (!square) return cell;
        if (square.classList.contains("cell")) return board.cells.indexOf(square);
      }
    },
    refresh() {
      for (const [index, key] of keys.entries()) key.classList.toggle("is-aimed", index === aimed);
      sets.refresh();
      return view.game.groupsOf[board.selected].map((run) => describeNeed(view, run));
    },
    commands: { check: () => check(view), sets: () => sets.show(!sets.isShown) },
    shortcuts: { c: "check", s: "sets", leftTrigger: "check" },
  };
}
