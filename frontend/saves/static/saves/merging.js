/** @import { Kept } from "./backup-file.js" */
import { gettext } from "../shell/gettext.js";
import { currentPlayer } from "../shell/player.js";
import { storeFinish } from "./finishes.js";
import { chartKey, keysUnder, peek, reportedKey } from "./keys.js";
import { replaces } from "./precedence.js";
import { Save } from "./save.js";
import { ASIDE, setAside } from "./set-aside.js";

/** Null where there is no save, or it cannot be read. @param {string} slug @returns {Kept | null} */
export function readStored(slug) {
  const stored = new Save(slug).read();
  return stored && { slug, ...stored, finish: peek(chartKey(slug, "finish"))?.log ?? null };
}

/**
 * Store each chart that is further than the browser's own: all of them, or on failure none.
 * @param {Kept[]} charts @returns {string[]} The slugs of those stored.
 */
export function merge(charts) {
  const taken = charts.filter(isFurther);
  const before = new Map(Object.entries(localStorage));
  try {
    for (const chart of taken) store(chart);
  } catch (error) {
    const own = new Set(
      [ASIDE, ...taken.map(({ slug }) => slug)].map((slug) => chartKey(slug, "")),
    );
    const isTouched = (/** @type {string} */ key) => own.has(`${key.split(":", 3).join(":")}:`);
    // Removing comes first, so that a full store has the room.
    for (const key of keysUnder("").filter(isTouched)) localStorage.removeItem(key);
    for (const [key, text] of before) if (isTouched(key)) localStorage.setItem(key, text);
    throw error;
  }
  if (taken.length) localStorage.removeItem(reportedKey(currentPlayer().key));
  return taken.map(({ slug }) => slug);
}

/** @param {Kept} other */
function isFurther(other) {
  const save = new Save(other.slug);
  const own = save.read();
  if (save.problem === "blocked") throw new Error(gettext("This browser blocks storage."));
  // What cannot be read cannot be compared, and is not written over.
  return own ? replaces(extentOf(other), extentOf(own)) : !save.problem;
}

/** @param {Pick<Kept, "progress" | "journal">} kept */
const extentOf = ({ progress, journal }) => ({ ...progress, journal });

/** Anyone can edit a file, so whatever comes from one is not ranked. @param {Kept} kept */
function store({ slug, chart, progress, journal, finish }) {
  const save = new Save(slug);
  const own = save.read();
  if (own) setAside(slug, extentOf(own), extentOf({ progress, journal }));
  save.write(chart, { ...progress, flags: ["imported"] }, journal);
  const log = finish && { ...finish, interrupted: true };
  if (save.problem || (log && !storeFinish({ slug, attempt: progress.attempt, log }))) {
    throw new Error(gettext("This browser’s storage has no room for it."));
  }
}
