// Which charts the player's tabs are timing. Plain HTTP has no locks, so a mark in storage stands in.

/** @import { Session } from "./session.js" */
import { currentPlayer } from "../shell/player.js";

/** @param {string} player @param {string} slug */
const lockName = (player, slug) => `timing:${player}:${slug}`;

/** @param {string} slug */
export async function isTimedInAnyTab(slug) {
  const { key, adopted } = currentPlayer();
  const names = [key, ...adopted].map((player) => lockName(player, slug));
  try {
    if (!navigator.locks) return names.some((name) => name in localStorage);
    const { held = [] } = await navigator.locks.query();
    return held.some(({ name = "" }) => names.includes(name));
  } catch {
    // Blocked storage has neither.
    return false;
  }
}

/** Hold the chart until its clock stops, taking it from any other tab. @param {Session} session */
export function holdChart(session) {
  const name = lockName(session.save.player, session.save.slug);
  const stopped = new Promise((resolve) => session.addEventListener("clockstop", resolve));
  const held = navigator.locks?.request(name, { steal: true }, () => stopped);
  (held ?? holdMark(name, stopped)).catch((error) => {
    if (error.name === "AbortError") session.yieldToOtherTab();
  });
}

/** A tab that crashes leaves its mark, which costs one needless question.
 * @param {string} name @param {Promise<unknown>} stopped */
async function holdMark(name, stopped) {
  const mark = `${Math.random()}`;
  const release = () => localStorage.getItem(name) === mark && localStorage.removeItem(name);
  localStorage.setItem(name, mark);
  addEventListener("pagehide", release);
  await stopped;
  removeEventListener("pagehide", release);
  release();
}
