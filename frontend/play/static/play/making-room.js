/** @import { Session } from "./session.js" */

import { chartKey, peek, storedSlugs } from "../saves/keys.js";
import { Save } from "../saves/save.js";
import { notify } from "../shell/announce.js";
import { ApiError, get } from "../shell/api.js";
import { gettext, ngettext } from "../shell/gettext.js";
import { forget } from "./opening.js";

/** Room for days of play, for a few seconds of asking. */
const MOST_AT_ONCE = 50;

/** Remove the oldest saves that hold nothing which the server lacks. @param {Session} session */
export async function makeRoom(session) {
  let removed = 0;
  try {
    for (const { slug, attempt } of spareSaves(session.save.slug)) {
      if (!(await hasTimeOnServer(attempt))) continue;
      forget(slug);
      new Save(slug).discard();
      if (++removed === MOST_AT_ONCE) break;
    }
    const cleared = ngettext(
      "Cleared %(count)s solved chart from this browser. Your times stay.",
      "Cleared %(count)s solved charts from this browser. Your times stay.",
      removed,
    );
    if (removed) notify(cleared, "success");
    else notify(gettext("Nothing here can be cleared without losing moves or a time."), "warning");
  } catch (error) {
    notify(/** @type {ApiError} */ (error).message, "error");
  }
  session.saveAgain();
}

/** Solved, and with no Practice under way. @param {string} inPlay */
function spareSaves(inPlay) {
  const busy = new Set([inPlay, ...storedSlugs("moves:0"), ...storedSlugs("finish")]);
  return storedSlugs()
    .map((slug) => ({ ...peek(chartKey(slug, "progress")), slug }))
    .filter(({ slug, solved }) => solved && !busy.has(slug))
    .sort((one, other) => one.startedAt - other.startedAt);
}

/** @param {string} attempt */
async function hasTimeOnServer(attempt) {
  try {
    const { time_ms, local_time_ms } = await get(`attempts/${attempt}/`);
    return (time_ms ?? local_time_ms) !== null;
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return false;
    throw error;
  }
}
