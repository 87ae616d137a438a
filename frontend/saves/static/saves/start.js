import { post } from "../shell/api.js";
import { currentPlayer } from "../shell/player.js";
import { adoptGuest } from "./adoption.js";
import { hurryFinishes, sendFinishes, waitingSlugs } from "./finishes.js";
import { chartKey, peek, reportedKey, sentKey, storedSlugs } from "./keys.js";
import { keysAside } from "./set-aside.js";

/** Do what this browser owes the player on any page, now and whenever it may have become possible. */
export function start() {
  catchUp();
  document.addEventListener("playerchange", catchUp);
  addEventListener("online", catchUp);
  // Each second that a finish waits joins its time.
  for (const type of ["pagechange", "serverreached"])
    document.addEventListener(type, hurryFinishes);
}

function catchUp() {
  const { key, adopted } = currentPlayer();
  try {
    for (const guest of adopted) adoptGuest(guest, key);
  } catch {
    // What could not be moved stays where it is until the next page load.
  }
  sendProgress().catch(() => {});
  postVisit(`visit:${key}`).catch(() => {});
}

/** Send the finishes that wait, then whatever else the server lacks of the player's saves. */
export async function sendProgress() {
  const { key } = currentPlayer();
  await sendFinishes();
  if (key !== currentPlayer().key) return;
  const waiting = waitingSlugs();
  const slugs = storedSlugs().filter((slug) => !waiting.includes(slug));
  if (!(reportedKey(key) in localStorage)) {
    if (slugs.length) await (await import("./reporting.js")).reportSaves(slugs);
    localStorage.setItem(reportedKey(key), "");
  }
  const unsent = slugs.filter(isUnsentSave);
  if (unsent.length || keysAside().length) await (await import("./copies.js")).sendCopies(unsent);
}

/** Every move changes the time spent, so no history has to be read. @param {string} slug */
function isUnsentSave(slug) {
  const progress = peek(chartKey(slug, "progress"));
  const sent = peek(sentKey(slug)) ?? { spentMs: 0 };
  return progress && !progress.solved && progress.spentMs !== sent.spentMs;
}

/** A guest lasts a year from the last visit, and no GET may record one. @param {string} key */
async function postVisit(key) {
  const today = new Date().toDateString();
  if (localStorage.getItem(key) === today) return;
  await post("me/visit/");
  localStorage.setItem(key, today);
}
