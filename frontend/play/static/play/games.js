/** @import { Chart, Drawing, Input } from "./types.js" */
/** @import { ChartView } from "./chart-view.js" */

// Each game's folder has `drawing.js` and `input.js`.

/** @param {string} kind @returns {Promise<{draw: (chart: Chart) => Drawing}>} */
export function loadDrawing(kind) {
  return import(`../${kind}/drawing.js`);
}

/** @param {string} kind @returns {Promise<{createInput: (view: ChartView) => Input}>} */
export function loadInput(kind) {
  return import(`../${kind}/input.js`);
}
