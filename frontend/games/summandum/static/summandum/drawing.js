/** @import { Chart, Drawing } from "../play/types.js" */

import { groupsByCell } from "../play/rules.js";
import { make } from "../shell/elements.js";

/** The first groups are the two edges, and each later one is a clue. */
export const EDGES = ["top", "left"];

/** @param {Chart} chart @returns {Drawing} */
export function draw({ rules, layout }) {
  /** @type {number} */
  const size = layout.size;
  const squares = Array.from({ length: size + 1 }, (_, row) =>
    Array.from({ length: size + 1 }, (_, column) =>
      make("div", row && column ? "crossing" : "cell"),
    ),
  );
  squares[0][0] = make("div", "corner", "+");
  /** @type {[number, number][]} */
  const places = Array.from({ length: 2 * size }, (_, cell) =>
    cell < size ? [0, cell + 1] : [cell - size + 1, 0],
  );
  const clues = rules.groups.map(({ cells: [column, row], total }) => {
    if (total === null) return undefined;
    const square = squares[row - size + 1][column + 1];
    square.classList.add("clue");
    square.append(`${total}`);
    return square;
  });

  const nameLine = (/** @type {number} */ cell) =>
    cell < size ? `column ${cell + 1}` : `row ${cell - size + 1}`;
  const groupsOf = groupsByCell(rules);
  return {
    squares,
    places,
    clues,
    marksWholeGroup: false,
    margin: 1,
    nameGroup: (group) =>
      EDGES[group]
        ? `the ${EDGES[group]} edge`
        : rules.groups[group].cells.map(nameLine).join(" with "),
    nameCell(cell) {
      const sums = groupsOf[cell].slice(1).map((group) => {
        const { cells, total } = rules.groups[group];
        return `${total} with ${nameLine(cells[cell < size ? 1 : 0])}`;
      });
      return `Header of ${nameLine(cell)}. ${sums.length ? `Makes ${sums.join(", ")}` : "No clues"}`;
    },
    lines: (cell) => (cell < size ? squares.map((row) => row[cell + 1]) : squares[cell - size + 1]),
  };
}
