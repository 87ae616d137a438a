/** @import { StorageProblem } from "../play/types.js" */
import { currentPlayer } from "../shell/player.js";

// A chart's keys are `summandum:PLAYER:SLUG:PART`. The parts are `progress`, `clues`,
// `moves:0`, `moves:1`… and, until the server has it, `finish`.

/** Of the format. `progress` carries it for its clues and moves, and `finish` for itself. */
export const VERSION = 1;

/** @param {string} player */
export function playerPrefix(player) {
  return `summandum:${player}:`;
}

/** A player's key, which for a guest who has since signed in is the account's. @param {string} player */
export function currentKeyOf(player) {
  const { key, adopted } = currentPlayer();
  return adopted.includes(player) ? key : player;
}

/** @param {string} slug @param {string} part @param {string} player */
export function chartKey(slug, part, player = currentPlayer().key) {
  return `${playerPrefix(player)}${slug}:${part}`;
}

/** It is set once the server has been told all that the player's saves hold. @param {string} player */
export const reportedKey = (player) => `reported:${player}`;

/** How much of a begun chart the server has. @param {string} slug */
export const sentKey = (slug, player = currentPlayer().key) => `sent:${player}:${slug}`;

/** @param {string} prefix */
export function keysUnder(prefix) {
  return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
}

/** The keys of one chart's save. A finish is the queue's. @param {string} prefix */
export function partsUnder(prefix) {
  return keysUnder(prefix).filter((key) => key !== `${prefix}finish`);
}

/** The player's charts that have this part. Blocked storage has none. @param {string} part */
export function storedSlugs(part = "progress") {
  try {
    const keys = keysUnder(playerPrefix(currentPlayer().key));
    return keys.filter((key) => key.endsWith(`:${part}`)).map((key) => key.split(":")[2]);
  } catch {
    return [];
  }
}

/** What is stored cannot be used, or written over. */
export class StorageFault extends Error {
  /** @param {StorageProblem} problem */
  constructor(problem) {
    super(problem);
    this.problem = problem;
  }
}

/** @param {string} text A part that carries a version. */
export function parseVersioned(text) {
  const { version, ...content } = JSON.parse(text);
  if (version !== VERSION) throw new StorageFault(version > VERSION ? "newer" : "damaged");
  return content;
}

/** Null where the part is missing or unreadable. Opening its chart tells which. @param {string} key */
export function peek(key) {
  try {
    return parseVersioned(localStorage.getItem(key) ?? "");
  } catch {
    return null;
  }
}
