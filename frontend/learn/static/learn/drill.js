/** @import { Exercise } from "./position.js" */

import { post } from "../shell/api.js";
import { part, setText } from "../shell/elements.js";
import { gettext, ngettext } from "../shell/gettext.js";
import { runScript } from "./coach.js";
import { keepProgress } from "./progress.js";

/** A wait shorter than this is not worth a word. */
const PATIENCE_MS = 500;

/** One new position after another. @param {HTMLElement} root */
export function mount(root) {
  let solved = Number(root.dataset.solved);
  const tally = () => ngettext("%(count)s solved", "%(count)s solved", solved);
  return runScript(root, async (lay, left) => {
    for (;;) {
      const exercise = await fetchDrill(root);
      if (left.aborted) return;
      const coach = lay(exercise);
      coach.count(tally());
      const cell = await coach.askForIdea(false);
      solved++;
      coach.count(tally());
      keepProgress(root, { drills_solved: 1 });
      await coach.praise(cell);
    }
  });
}

/** It goes on for as long as the player asks to try again.
 * @param {HTMLElement} root @returns {Promise<Exercise>} */
async function fetchDrill(root) {
  const { kind, topic } = root.dataset;
  const [gate, retry] = [part(root, "gate"), part(root, "proceed")];
  /** @param {string} text @param {boolean} hasFailed */
  const say = (text, hasFailed) => {
    root.classList.remove("is-ready");
    setText(part(root, "gate-text"), text);
    gate.hidden = false;
    retry.hidden = !hasFailed;
  };
  setText(retry, gettext("Try again"));
  for (;;) {
    const slow = setTimeout(() => say(gettext("Making a new drill…"), false), PATIENCE_MS);
    try {
      const exercise = await post(`learn/${kind}/${topic}/drill/`).finally(() =>
        clearTimeout(slow),
      );
      gate.hidden = true;
      return exercise;
    } catch (error) {
      const cause = /** @type {Error} */ (error).message;
      say(gettext("The drill did not come. %(cause)s", { cause }), true);
      retry.focus();
      await new Promise((again) => retry.addEventListener("click", again, { once: true }));
    }
  }
}
