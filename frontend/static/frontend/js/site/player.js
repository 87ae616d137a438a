import { get } from "../api.js";
import { all, byId, emit } from "./elements.js";

/** @typedef {{key: string, name: string | null, adopted: string[]}} Player */

export const OTHER_PLAYER = "Another tab has changed who is signed in. Reload this page.";

let player = playerOfPage();

/** @returns {Player} */
function playerOfPage() {
  const { playerKey = "", playerName, playerAdopted } = byId("page").dataset;
  return { key: playerKey, name: playerName || null, adopted: playerAdopted?.match(/\S+/g) ?? [] };
}

export const currentPlayer = () => player;

/** Follow a sign-in, a sign-out or a new name. Error pages name nobody. */
export function notePlayer(next = playerOfPage()) {
  if (!next.key || (next.key === player.key && next.name === player.name)) return;
  player = next;
  for (const element of all("[data-for]")) {
    element.hidden = (element.dataset.for === "guest") === Boolean(player.name);
  }
  for (const name of all(".masthead bdi")) name.textContent = player.name;
  emit("playerchange", player);
}

/** Another tab may have signed in or out. @param {number} [timeoutMs] */
export async function refreshPlayer(timeoutMs) {
  notePlayer(await get("me/", timeoutMs));
  return player;
}
