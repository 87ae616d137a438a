// Picks a hint from a saved chart. All its reasons come from the server.

/** @import { Entry, Hint } from "../play/types.js" */
/** @import { SavedChart } from "./saved.js" */

import { gettext, paragraph } from "../shell/gettext.js";

/**
 * A wrong entry, else a group's one empty cell, else the first step that is not yet filled.
 * @param {SavedChart} chart @param {Entry[]} entries
 * @param {string} spares The JSON of charts/hints/spare.py.
 * @returns {Hint | undefined}
 */
export function savedHint({ steps, rules }, entries, spares) {
  const groupsOf = (/** @type {number} */ cell) =>
    rules.groups.flatMap(({ cells }, group) => (cells.includes(cell) ? [group] : []));
  const wrong = steps.find(({ cell, value }) => (entries[cell] ?? value) !== value);
  if (wrong) {
    const hint = { cell: wrong.cell, value: null, groups: groupsOf(wrong.cell) };
    return complete(spares, "wrong_entry", entries[wrong.cell], hint);
  }
  const open = steps.filter(({ cell }) => entries[cell] === null);
  const [next] = open;
  if (!next) return undefined;

  // The saved order knows nothing of what the player has filled in ahead of it.
  const ahead = new Set(steps.slice(steps.indexOf(next)).map(({ cell }) => cell));
  const isAsSaved = (/** @type {number} */ group) =>
    rules.groups[group].cells.every((cell) => !ahead.has(cell) || entries[cell] === null);
  const lacksOne = (/** @type {number} */ group) =>
    rules.groups[group].cells.filter((cell) => entries[cell] === null).length === 1;
  const isSimplest = next.groups.length === 1 && next.groups.every(lacksOne);
  const last = rules.groups.findIndex((_, group) => lacksOne(group));
  if (last >= 0 && !(isSimplest && next.stages)) {
    const { cells, total } = rules.groups[last];
    const [{ cell, value }] = open.filter(({ cell }) => cells.includes(cell));
    return complete(spares, total === null ? "no_sum" : "sum", value, {
      cell,
      value,
      groups: [last],
    });
  }
  // Stages hold on any board. A step that was saved without them tells of the cells then empty.
  if (next.stages) return next;
  if (next.idea !== "trial" && next.groups.every(isAsSaved)) return withStages(next);
  const { cell, value } = next;
  return complete(spares, "unexplained", value, { cell, value, groups: [] });
}

/**
 * @param {string} spares @param {string} name @param {Entry} number
 * @param {Pick<Hint, "cell" | "value" | "groups">} step @returns {Hint}
 */
function complete(spares, name, number, step) {
  /** @type {Hint} */
  const hint = JSON.parse(spares.replaceAll("{number}", String(number)))[name];
  for (const marked of hint.stages.flatMap((stage) => stage.groups ?? [])) {
    marked.group = step.groups[0];
  }
  return { ...hint, ...step };
}

/** Where to look, and then the whole of a step that was saved as one text. @param {Hint} step @returns {Hint} */
function withStages(step) {
  const groups = step.groups.map((group) => ({ group, colour: "blue", mark: "" }));
  const [look, answer] = [gettext("Look where the board is marked."), step.explanation];
  /** @type {Hint["stages"]} */
  const stages = [
    { kind: "look", text: look, spoken: look, groups },
    { kind: "answer", text: answer, spoken: answer, groups },
  ];
  return { ...step, explanation: paragraph(look, answer), stages };
}
