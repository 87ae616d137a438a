import { post } from "../shell/api.js";
import { currentPlayer } from "../shell/player.js";
import { adoptGuest } from "./adoption.js";
import { hurryFinishes, sendFinishes, waitingSlugs } from "./finishes.js";
import { reportedKey, storedSlugs } from "./keys.js";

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
  if (key !== currentPlayer().key || reportedKey(key) in localStorage) return;
  const waiting = waitingSlugs();
  const slugs = storedSlugs().filter((slug) => !waiting.includes(slug));
  if (slugs.length) await (await import("./reporting.js")).reportSaves(slugs);
  localStorage.setItem(reportedKey(key), "");
}

/** A guest lasts a year from the last visit, and no GET may record one. @param {string} key */
async function postVisit(key) {
  const today = new Date().toDateString();
  if (localStorage.getItem(key) === today) return;
  await post("me/visit/");
  localStorage.setItem(key, today);
}
