import { chartKey, keysUnder, peek, playerPrefix } from "./keys.js";

/**
 * Move a guest's saves, times and waiting finishes into the account that the guest joined.
 * @param {string} guest @param {string} account
 */
export function adoptGuest(guest, account) {
  const slugs = new Set(keysUnder(playerPrefix(guest)).map((key) => key.split(":")[2]));
  for (const slug of slugs) {
    const [from, to] = [chartKey(slug, "", guest), chartKey(slug, "", account)];
    const [guests, accounts] = [peek(`${from}progress`), peek(`${to}progress`)];
    const contested = localStorage.getItem(`${to}progress`) !== null;
    // A save that cannot be read cannot be compared, and is not written over.
    if (contested && !(guests && accounts)) continue;
    const guestStands = !contested || standsOver(guests, accounts);
    if (guestStands) for (const key of saveKeys(to)) localStorage.removeItem(key);
    for (const key of saveKeys(from)) {
      if (guestStands) move(key, to + key.slice(from.length));
      else localStorage.removeItem(key);
    }
    if (localStorage.getItem(`${to}finish`) === null) move(`${from}finish`, `${to}finish`);
  }
}

/** The earlier opening stands, but never at the cost of the only solve. @param {any} one @param {any} other */
function standsOver(one, other) {
  return one.solved === other.solved ? one.startedAt < other.startedAt : one.solved;
}

/** @param {string} prefix */
function saveKeys(prefix) {
  return keysUnder(prefix).filter((key) => key !== `${prefix}finish`);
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
