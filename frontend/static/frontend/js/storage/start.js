import { post } from "../api.js";
import { currentPlayer } from "../site/player.js";
import { adoptGuest } from "./adoption.js";
import { retryFinishes, sendFinishes } from "./finishes.js";

/** Do what this browser owes the player on any page, now and whenever it may have become possible. */
export function start() {
  catchUp();
  document.addEventListener("playerchange", catchUp);
  addEventListener("online", catchUp);
  // The server is back, and a page such as Print could interrupt a finish that still waits.
  document.addEventListener("pagechange", retryFinishes);
}

function catchUp() {
  const { key, adopted } = currentPlayer();
  try {
    for (const guest of adopted) adoptGuest(guest, key);
  } catch {
    // What could not be moved stays where it is until the next page load.
  }
  sendFinishes();
  postVisit(`visit:${key}`).catch(() => {});
}

/** A guest lasts a year from the last visit, and no GET may record one. @param {string} key */
async function postVisit(key) {
  const today = new Date().toDateString();
  if (localStorage.getItem(key) === today) return;
  await post("me/visit/");
  localStorage.setItem(key, today);
}
