import { notify } from "./announce.js";

/** @param {string} text @param {string} confirmation */
export async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    notify(confirmation, "success");
  } catch {
    // There is no clipboard on plain HTTP, or where the player has refused it.
    prompt("Copy this:", text);
  }
}
