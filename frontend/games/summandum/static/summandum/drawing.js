/** @import { Chart, Drawing } from "../play/types.js" */

import { groupsByCell } from "../play/rules.js";
import { make } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";

/** The first groups are the two edges, and each later one is a clue. */
export const [TOP, LEFT] = [0, 1];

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

  /** A clue's total and place, counted from 1. @param {number} group */
  function factsOf(group) {
    const { cells, total } = rules.groups[group];
    return { total: `${total}`, column: `${cells[0] + 1}`, row: `${cells[1] - size + 1}` };
  }

  const groupsOf = groupsByCell(rules);
  return {
    squares,
    places,
    clues,
    marksWholeGroup: false,
    margin: 1,
    caption: gettext("Each edge holds 0 to %(highest)s, once.", { highest: size - 1 }),
    describeCell(cell) {
      const onTop = cell < size;
      const place = onTop
        ? gettext("Header of column %(column)s.", { column: cell + 1 })
        : gettext("Header of row %(row)s.", { row: cell - size + 1 });
      const sums = groupsOf[cell]
        .slice(1)
        .map((group) =>
          onTop
            ? gettext("Makes %(total)s with row %(row)s.", factsOf(group))
            : gettext("Makes %(total)s with column %(column)s.", factsOf(group)),
        );
      return `${place} ${sums.join(" ") || gettext("No clues.")}`;
    },
    describeRepeat: (edge, number) =>
      edge === TOP
        ? gettext("%(number)s is repeated on the top edge.", { number })
        : gettext("%(number)s is repeated on the left edge.", { number }),
    describeWrongSum(group, { sum, empty }) {
      const facts = { ...factsOf(group), sum };
      return empty
        ? gettext("%(sum)s is more than the %(total)s in row %(row)s, column %(column)s.", facts)
        : gettext("Row %(row)s and column %(column)s add up to %(sum)s, not %(total)s.", facts);
    },
    lines: (cell) => (cell < size ? squares.map((row) => row[cell + 1]) : squares[cell - size + 1]),
  };
}
