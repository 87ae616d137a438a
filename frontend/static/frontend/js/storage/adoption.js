import { chartKey, keysUnder, partsUnder, peek, playerPrefix } from "./keys.js";

/**
 * Move a guest's saves, times and waiting finishes into the account that the guest joined.
 * @param {string} guest @param {string} account
 */
export function adoptGuest(guest, account) {
  const slugs = new Set(keysUnder(playerPrefix(guest)).map((key) => key.split(":")[2]));
  for (const slug of slugs) {
    const [from, to] = [chartKey(slug, "", guest), chartKey(slug, "", account)];
    if (localStorage.getItem(`${to}finish`) === null) move(`${from}finish`, `${to}finish`);
    const contested = localStorage.getItem(`${to}progress`) !== null;
    const [guests, accounts] = contested ? [measure(from), measure(to)] : [];
    // A save that cannot be read cannot be compared, and is not written over.
    if (contested && !(guests && accounts)) continue;
    const guestStands = !guests || !accounts || standsOver(guests, accounts);
    if (guestStands) for (const key of partsUnder(to)) localStorage.removeItem(key);
    for (const key of partsUnder(from)) {
      if (guestStands) move(key, to + key.slice(from.length));
      else localStorage.removeItem(key);
    }
  }
}

/** @typedef {{solved: boolean, startedAt: number, length: number}} Extent */

/** Null where there is no save, or it cannot be read. @param {string} prefix @returns {Extent | null} */
function measure(prefix) {
  const progress = peek(`${prefix}progress`);
  if (!progress) return null;
  const pages = keysUnder(`${prefix}moves:`).map((key) => localStorage.getItem(key));
  return { ...progress, length: pages.join("").length };
}

/**
 * A solve beats a begun chart, and of two solves the earlier stands. Of two begun charts the longer
 * history does, since the server keeps the earlier opening's clock whichever is kept here.
 * @param {Extent} one @param {Extent} other
 */
function standsOver(one, other) {
  if (one.solved !== other.solved) return one.solved;
  return one.solved ? one.startedAt < other.startedAt : one.length >= other.length;
}

/** Removing comes first, so that a full store has the room. @param {string} from @param {string} to */
function move(from, to) {
  const text = localStorage.getItem(from);
  if (text === null) return;
  localStorage.removeItem(from);
  try {
    localStorage.setItem(to, text);
  } catch (error) {
    localStorage.setItem(from, text);
    throw error;
  }
}
