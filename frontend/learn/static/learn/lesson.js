/** @import { Exercise } from "./position.js" */

import { gettext } from "../shell/gettext.js";
import { plainStage, runScript } from "./coach.js";
import { keepProgress } from "./progress.js";

/** An idea in words, a worked example, then exercises. @param {HTMLElement} root */
export function mount(root) {
  /** @type {{pages: string[], exercises: Required<Exercise>[]}} */
  const { pages, exercises } = JSON.parse(root.dataset.script ?? "");
  return runScript(root, async (lay) => {
    const count = exercises.length;
    for (const [index, exercise] of exercises.entries()) {
      const coach = lay(exercise);
      let cell;
      if (index === 0) {
        const worked = exercise.hint.stages.filter(({ kind }) => ["look", "link"].includes(kind));
        await coach.read([...pages.map(plainStage), ...worked.slice(0, -1)]);
        coach.count(gettext("%(number)s of %(count)s", { number: 1, count }));
        cell = await coach.askForAnswer(true);
      } else {
        coach.count(gettext("%(number)s of %(count)s", { number: index + 1, count }));
        // The last gives no sign of where to look.
        cell = await coach.askForIdea(index < count - 1);
      }
      if (index < count - 1) await coach.praise(cell);
      else {
        const text = gettext("Drills make an idea quick to spot, and they never run out.");
        coach.conclude(gettext("Right, and that finishes the lesson."), text);
      }
    }
    keepProgress(root, { finished: true });
  });
}
