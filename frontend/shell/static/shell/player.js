import { all, byId, emit } from "./elements.js";

/** @typedef {{key: string, name: string | null, adopted: string[]}} Player */

/** The keys of an error page, and of an offline page that knows no player. */
const NOBODY = ["", "nobody"];

let player = playerOfPage();

/** Whether the server has said that the player's sign-in has ended. */
export let isSignedOut = false;

/** @returns {Player} */
function playerOfPage() {
  const { playerKey = "", playerName, playerAdopted } = byId("screen").dataset;
  return { key: playerKey, name: playerName || null, adopted: playerAdopted?.match(/\S+/g) ?? [] };
}

export const currentPlayer = () => player;

/** Follow a sign-in, a sign-out or a new name. Error pages name nobody. */
export function notePlayer(next = playerOfPage()) {
  noteSignedOut(false);
  if (!next.key || (next.key === player.key && next.name === player.name)) return;
  player = next;
  for (const element of all("[data-for]")) {
    element.hidden = (element.dataset.for === "guest") === Boolean(player.name);
  }
  for (const name of all(".masthead bdi")) name.textContent = player.name;
  emit("playerchange", player);
}

/** @param {boolean} signedOut */
export function noteSignedOut(signedOut) {
  if (signedOut === isSignedOut) return;
  isSignedOut = signedOut;
  emit("signinchange");
}

/** The key of whoever has the browser now, in any tab, then those of the guests that they were. */
export function keysHere() {
  const keys = document.cookie.match(/(?:^|; )player=([^;]+)/)?.[1];
  return keys && !NOBODY.includes(player.key) ? keys.split(".") : [player.key];
}

/** @param {string} key */
export const isHere = (key) => keysHere().includes(key);
