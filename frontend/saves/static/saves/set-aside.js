// A begun save that loses to a guest's or a file's may hold moves that the server lacks. They wait
// here until it has them, and it then offers both boards.

/** @import { Extent } from "./precedence.js" */
import { chartKey, keysUnder, peek, sentKey, VERSION } from "./keys.js";
import { areForked, timeSpent } from "./precedence.js";

/** It stands where a slug would, so that these join an account and leave with it as saves do. */
export const ASIDE = "~aside";

/** @param {string} slug @param {Extent} loser @param {Extent} winner @param {string} [player] */
export function setAside(slug, loser, winner, player) {
  const { journal } = loser;
  if (winner.solved || !areForked(journal, winner.journal)) return;
  const sent = peek(sentKey(slug, player));
  if (sent?.length === journal.length && sent.lastMs === journal.at(-1)?.[0]) return;
  const id = newCopyId();
  const drop = sent ? [{ id: sent.id, length: sent.length }] : [];
  const body = { id, start: 0, actions: journal, spent_ms: timeSpent(loser), drop };
  localStorage.setItem(chartKey(ASIDE, id), JSON.stringify({ version: VERSION, slug, body }));
}

export const keysAside = () => keysUnder(chartKey(ASIDE, ""));

export const newCopyId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
