/** @import { Game } from "../play/game.js" */
/** @import { Table } from "../play/table.js" */

import { numbersOf } from "../play/rules.js";
import { make } from "../shell/elements.js";
import { plural } from "../shell/plural.js";

/** List the digit sets of some runs, and keep them struck through as entries change.
 * @param {Table} table @param {number[]} runs */
export function showSets(table, runs) {
  const { game, session } = table;
  const lists = runs.map((run) => {
    const { total, cells } = game.rules.groups[run];
    const direction = run < session.chart.layout.across ? "across" : "down";
    const allowed = cells.map((cell) => allowedIn(game, cell));
    const sets = digitSets(total ?? 0, cells.length).map((set) => {
      if (fits(allowed, set)) return make("li", "", set.join("+"));
      const note = make("span", "visually-hidden", " ruled out");
      return make("li", "", make("s", "", set.join("+")), note);
    });
    const name = make("b", "", `${total} ${direction} in ${plural(cells.length, "cell")}`);
    return make("div", "sets", name, make("ul", "", ...sets));
  });
  table.openPanel({ onMove: () => showSets(table, runs) }, ...lists);
  table.board.highlight([], runs);
}

/** Every set of different digits, none below `lowest`, that makes the total.
 * @param {number} total @param {number} count @returns {number[][]} */
function digitSets(total, count, lowest = 1) {
  if (!count || lowest > 9) return count || total ? [] : [[]];
  const withLowest = digitSets(total - lowest, count - 1, lowest + 1);
  return [...withLowest.map((rest) => [lowest, ...rest]), ...digitSets(total, count, lowest + 1)];
}

/** A cell's entry, or else the digits that its runs do not hold yet.
 * @param {Game} game @param {number} cell */
function allowedIn(game, cell) {
  const entry = game.entries[cell];
  if (entry !== null) return [entry];
  const taken = game.groupsOf[cell].flatMap((run) => game.verdict(run).numbers);
  return numbersOf(game.rules).filter((digit) => !taken.includes(digit));
}

/** Whether the digits can be dealt to the cells.
 * @param {number[][]} allowed For each cell. @param {number[]} digits */
function fits(allowed, digits) {
  const options = allowed.map((own) => digits.filter((digit) => own.includes(digit)));
  // The sets of digits, as bits, that the cells so far can use up.
  let dealt = [0];
  for (const choices of options) {
    const next = dealt.flatMap((used) =>
      choices.filter((digit) => !(used & (1 << digit))).map((digit) => used | (1 << digit)),
    );
    dealt = [...new Set(next)];
  }
  return dealt.length > 0;
}
