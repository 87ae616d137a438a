/** @import { Entry, Group, Rules } from "./types.js" */

/** @typedef {ReturnType<typeof judge>} Verdict */

/**
 * How a group stands. The rules alone decide: the browser never has the solution.
 * @param {Group} group @param {Entry[]} entries
 */
export function judge({ cells, total, distinct }, entries) {
  const numbers = cells.map((cell) => entries[cell]).filter((entry) => entry !== null);
  const sum = numbers.reduce((a, b) => a + b, 0);
  const empty = cells.length - numbers.length;
  const repeats = distinct ? numbers.filter((number, at) => numbers.indexOf(number) < at) : [];
  const wrongSum = total !== null && (empty ? sum > total : sum !== total);
  const broken = wrongSum || repeats.length > 0;
  return { numbers, sum, empty, repeats, wrongSum, broken, right: !empty && !broken };
}

/** For each cell, the indexes of its groups. @param {Rules} rules */
export function groupsByCell(rules) {
  /** @type {number[][]} */
  const groupsOf = Array.from({ length: rules.cell_count }, () => []);
  rules.groups.forEach(({ cells }, group) => {
    for (const cell of cells) groupsOf[cell].push(group);
  });
  return groupsOf;
}

/** The numbers that a cell can take. @param {Rules} rules */
export function numbersOf({ low, high }) {
  return Array.from({ length: high - low + 1 }, (_, index) => low + index);
}

/** Rising numbers, with each stretch of four or more as one range. @param {number[]} numbers */
export function inRanges(numbers) {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  return starts.flatMap((start, at) => {
    const stretch = numbers.filter((each) => each >= start && each < (starts[at + 1] ?? Infinity));
    return stretch.length > 3 ? `${start}–${stretch.at(-1)}` : stretch.map(String);
  });
}
