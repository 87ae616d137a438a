/** @import { Chart, Drawing } from "../play/types.js" */

import { groupsByCell } from "../play/rules.js";
import { make } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";

/** A run as players call it, such as "12 across". @param {Chart} chart @param {number} run */
export function nameRun({ rules, layout }, run) {
  const total = `${rules.groups[run].total}`;
  return run < layout.across
    ? gettext("%(total)s across", { total })
    : gettext("%(total)s down", { total });
}

/** @param {Chart} chart @returns {Drawing} */
export function draw(chart) {
  const { rules, layout } = chart;
  /** @type {{rows: number, columns: number, places: [number, number][], across: number}} */
  const { rows, columns, places, across } = layout;
  const squares = Array.from({ length: rows }, () =>
    Array.from({ length: columns }, () => make("div", "block")),
  );
  const cells = places.map(([row, column]) => squares[row][column]);
  for (const cell of cells) cell.className = "cell";

  const names = rules.groups.map((_, run) => nameRun(chart, run));
  const clues = rules.groups.map(({ cells: [first], total }, run) => {
    const [row, column] = places[first];
    const square = run < across ? squares[row][column - 1] : squares[row - 1][column];
    square.className = "block clued";
    const clue = make("span", run < across ? "clue across" : "clue down", `${total}`);
    clue.role = "img";
    clue.ariaLabel = `${gettext("Clue")}, ${names[run]}`;
    return square.appendChild(clue);
  });

  const runsOf = groupsByCell(rules);
  return {
    squares,
    places,
    clues,
    marksWholeGroup: true,
    margin: 0,
    describeCell(cell) {
      const [row, column] = places[cell].map((index) => `${index + 1}`);
      const runs = runsOf[cell].map((run) =>
        // Translators: "12 across in 3" is a run of three cells, as a screen reader says it.
        gettext("%(run)s in %(length)s", {
          run: names[run],
          length: `${rules.groups[run].cells.length}`,
        }),
      );
      return `${gettext("Row %(row)s, column %(column)s.", { row, column })} ${runs.join(", ")}`;
    },
    describeRepeat: (run, digit) =>
      gettext("%(digit)s is repeated in the run of %(run)s.", { digit, run: names[run] }),
    describeWrongSum: (run, { sum, empty }) =>
      empty
        ? gettext("The run of %(run)s is already at %(sum)s.", { run: names[run], sum })
        : gettext("The run of %(run)s adds up to %(sum)s.", { run: names[run], sum }),
    lines: (cell) => runsOf[cell].flatMap((run) => rules.groups[run].cells.map((at) => cells[at])),
  };
}
