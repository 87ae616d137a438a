/** @import { Extent } from "./precedence.js" */
import {
  chartKey,
  keysUnder,
  partsUnder,
  peek,
  playerPrefix,
  reportedKey,
  sentKey,
} from "./keys.js";
import { replaces } from "./precedence.js";
import { setAside } from "./set-aside.js";

/**
 * Move a guest's saves, times and waiting finishes into the account that the guest joined.
 * @param {string} guest @param {string} account
 */
export function adoptGuest(guest, account) {
  const slugs = new Set(keysUnder(playerPrefix(guest)).map((key) => key.split(":")[2]));
  if (slugs.size && !(reportedKey(guest) in localStorage))
    localStorage.removeItem(reportedKey(account));
  for (const slug of slugs) {
    const [from, to] = [chartKey(slug, "", guest), chartKey(slug, "", account)];
    if (localStorage.getItem(`${to}finish`) === null) move(`${from}finish`, `${to}finish`);
    const contested = localStorage.getItem(`${to}progress`) !== null;
    const [guests, accounts] = contested ? [measure(from), measure(to)] : [];
    // A save that cannot be read cannot be compared, and is not written over.
    if (contested && !(guests && accounts)) continue;
    const guestStands = !guests || !accounts || replaces(guests, accounts);
    if (guests && accounts) {
      if (guestStands) setAside(slug, accounts, guests, account);
      else setAside(slug, guests, accounts, guest);
    }
    if (contested && guestStands) for (const key of partsUnder(to)) localStorage.removeItem(key);
    if (guestStands) move(sentKey(slug, guest), sentKey(slug, account));
    else localStorage.removeItem(sentKey(slug, guest));
    for (const key of partsUnder(from)) {
      if (guestStands) move(key, to + key.slice(from.length));
      else localStorage.removeItem(key);
    }
  }
}

/** Null where there is no save, or it cannot be read. @param {string} prefix @returns {Extent | null} */
function measure(prefix) {
  try {
    const pages = keysUnder(`${prefix}moves:`).map(
      (_, page) => localStorage[`${prefix}moves:${page}`],
    );
    const { solved, spentMs } = peek(`${prefix}progress`);
    return { solved, spentMs, journal: pages.flatMap((page) => JSON.parse(page)) };
  } catch {
    return null;
  }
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
