/** @import { Stage } from "../play/types.js" */
/** @import { Exercise } from "./position.js" */

import { part } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { runScript } from "./coach.js";
import { keepProgress } from "./progress.js";

/** The rules, then every move of a small chart. @param {HTMLElement} root */
export function mount(root) {
  /** @type {Exercise & {prompts: Stage[]}} */
  const { prompts, ...chart } = JSON.parse(root.dataset.script ?? "");
  return runScript(root, async (lay) => {
    let coach = lay(chart);
    await coach.read(prompts.filter(({ cells }) => !cells?.length));
    const count = chart.entries.length;
    for (let number = 1; number <= count; number++) {
      const { entries } = coach.view.game;
      // A player may run ahead, and is then asked for the first cell that they left.
      const task = prompts.find(({ cells }) => cells?.some(({ cell }) => entries[cell] === null));
      coach.count(gettext("%(number)s of %(count)s", { number, count }));
      const filled = await coach.ask(/** @type {Stage} */ (task));
      if (number === count) break;
      // Laid anew, so that no number or header is still waiting from the last move.
      coach = lay({ ...chart, entries });
      coach.view.select(filled);
    }
    part(root, "skip").hidden = true;
    coach.count("");
    coach.conclude(
      gettext("Solved!"),
      gettext("Those are all the rules. On other charts, the clock starts as the clues appear."),
    );
    keepProgress(root, { finished: true });
  });
}
