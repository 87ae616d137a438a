/** @import { Chart, Drawing } from "../play/types.js" */

import { groupsByCell } from "../play/rules.js";
import { make } from "../shell/elements.js";

/** @param {Chart} chart @returns {Drawing} */
export function draw({ rules, layout }) {
  /** @type {{rows: number, columns: number, places: [number, number][], across: number}} */
  const { rows, columns, places, across } = layout;
  const squares = Array.from({ length: rows }, () =>
    Array.from({ length: columns }, () => make("div", "block")),
  );
  const cells = places.map(([row, column]) => squares[row][column]);
  for (const cell of cells) cell.className = "cell";

  const directionOf = (/** @type {number} */ run) => (run < across ? "across" : "down");
  const nameRun = (/** @type {number} */ run) => `${rules.groups[run].total} ${directionOf(run)}`;
  const clues = rules.groups.map(({ cells: [first], total }, run) => {
    const [row, column] = places[first];
    const square = run < across ? squares[row][column - 1] : squares[row - 1][column];
    square.className = "block clued";
    square.ariaLabel = `${square.ariaLabel ?? "Clue"}, ${nameRun(run)}`;
    return square.appendChild(make("span", `clue ${directionOf(run)}`, `${total}`));
  });

  const runsOf = groupsByCell(rules);
  return {
    squares,
    places,
    clues,
    marksWholeGroup: true,
    margin: 0,
    nameGroup: (run) => `the run of ${nameRun(run)}`,
    nameCell(cell) {
      const [row, column] = places[cell];
      const runs = runsOf[cell].map(
        (run) => `${nameRun(run)} in ${rules.groups[run].cells.length}`,
      );
      return `Row ${row + 1}, column ${column + 1}. ${runs.join(", ")}`;
    },
    lines: (cell) => runsOf[cell].flatMap((run) => rules.groups[run].cells.map((at) => cells[at])),
  };
}
