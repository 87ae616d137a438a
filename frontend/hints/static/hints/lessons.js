/** @import { Hint } from "../play/types.js" */

const WITHOUT_LESSON = ["trial", "wrong_entry", "unexplained"];

/** The address of the lesson on a hint's idea, if it has one. @param {string} kind @param {Hint} hint */
export function lessonOf(kind, { idea }) {
  return WITHOUT_LESSON.includes(idea) ? undefined : `/learn/${kind}/${idea}/`;
}

/** A lesson or a drill that leads back to this page. @param {string} address */
export const asDetour = (address) =>
  `${address}?next=${encodeURIComponent(location.pathname + location.search)}`;
