import { get } from "../api.js";
import { all, byId, emit } from "./elements.js";

/** @typedef {{key: string, name: string | null, adopted: string[]}} Player */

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

export async function refreshPlayer() {
  notePlayer(await get("me/"));
  return player;
}
