// Which of two saves of a chart stands, whether the other comes from a guest, a file or the server.

/** @import { TimedAction } from "../play/types.js" */
/** @typedef {{solved: boolean, spentMs?: number, journal: TimedAction[]}} Extent How far a save is. */

/**
 * A solve is never replaced, and beats a begun chart. Of two begun charts the longer history wins:
 * a later copy of one game holds all of an earlier one, even where it has fewer entries.
 * @param {Extent} coming @param {Extent} own
 */
export function replaces(coming, own) {
  const lead = coming.journal.length - own.journal.length || timeSpent(coming) - timeSpent(own);
  return !own.solved && (coming.solved || lead > 0);
}

/** Whether each has moves that the other lacks, so that only the player can choose.
 * @param {TimedAction[]} one @param {TimedAction[]} other */
export function areForked(one, other) {
  const shared = Math.min(one.length, other.length);
  return JSON.stringify(one.slice(0, shared)) !== JSON.stringify(other.slice(0, shared));
}

/** A save that states no time has that of its last move. @param {Omit<Extent, "solved">} save */
export function timeSpent({ spentMs = 0, journal }) {
  return Math.max(spentMs, journal.at(-1)?.[0] ?? 0);
}
