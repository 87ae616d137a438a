/** @import { Chart, Progress, Rules, TimedAction } from "../play/types.js" */
import { parseVersioned, StorageFault } from "./keys.js";

/** @param {unknown} sound */
export function check(sound) {
  if (!sound) throw new StorageFault("damaged");
}

/** @param {number} value @param {number} low @param {number} high */
export function within(value, low, high) {
  return Number.isInteger(value) && value >= low && value <= high;
}

/** Groups lose their field names, so that a thousand charts fit the quota. @param {Chart} chart */
export function writeClues({ kind, rules: { cell_count, low, high, groups }, layout }) {
  const rows = groups.map(({ total, distinct, cells }) => [total, Number(distinct), ...cells]);
  return JSON.stringify([kind, cell_count, low, high, rows, layout]);
}

/** @param {string} text @returns {Chart} */
export function readClues(text) {
  /** @type {[string, number, number, number, number[][], object]} */
  const [kind, cell_count, low, high, rows, layout] = JSON.parse(text);
  const groups = rows.map(([total, distinct, ...cells]) => ({
    cells,
    total,
    distinct: !!distinct,
  }));
  check(layout && groups.every(({ cells }) => cells.every((at) => within(at, 0, cell_count - 1))));
  return { kind, rules: { cell_count, low, high, groups }, layout };
}

/** @param {string} text @returns {Progress} */
export function readProgress(text) {
  const { attempt, startedAt, flags, solved, timeMs, spentMs, name } = parseVersioned(text);
  check(typeof attempt === "string" && Number.isFinite(startedAt) && Array.isArray(flags));
  check(typeof solved === "boolean" && (timeMs === null || within(timeMs, 0, Infinity)));
  check(spentMs === undefined || within(spentMs, 0, Number.MAX_SAFE_INTEGER));
  check(!name || (name.length === 2 && name.every((/** @type {unknown} */ n) => n === `${n}`)));
  return { attempt, startedAt, flags, solved, timeMs, spentMs, name };
}

/** @param {string} text @param {Rules} rules */
export function readActions(text, { cell_count, low, high, groups }) {
  /** @type {TimedAction[]} */
  const actions = JSON.parse(text);
  check(Array.isArray(actions));
  for (const [ms, action] of actions) {
    check(within(ms, 0, Infinity));
    if (action === "undo" || action === "redo") continue;
    for (const [target, first, second] of action) {
      if (typeof target === "string") {
        check(/^[a-z]{1,16}$/.test(target) && within(first ?? -1, 0, groups.length - 1));
        check(within(second, 0, 2 ** 31 - 1));
      } else {
        check(within(target, 0, cell_count - 1) && within(second, 0, 2 << high));
        check(first === null || within(first, low, high));
      }
    }
  }
  return actions;
}
