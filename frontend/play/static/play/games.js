/** @import { Chart, Drawing, Input } from "./types.js" */
/** @import { Table } from "./table.js" */

// Each game's folder has `drawing.js` and `input.js`.

/** @param {string} kind @returns {Promise<{draw: (chart: Chart) => Drawing}>} */
export function loadDrawing(kind) {
  return import(`../${kind}/drawing.js`);
}

/** @param {string} kind @returns {Promise<{createInput: (table: Table) => Input}>} */
export function loadInput(kind) {
  return import(`../${kind}/input.js`);
}
