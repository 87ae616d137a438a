/** @typedef {{solved: boolean, actions: number}} Extent How far a save has got. */

/**
 * Whether a save that comes from a guest or a file takes the place of the player's own.
 * A solve is never replaced, and beats a begun chart. Of two begun charts the longer history wins:
 * a later copy of one game holds all of an earlier one, even where it has fewer entries.
 * @param {Extent} coming @param {Extent} own
 */
export function replaces(coming, own) {
  return !own.solved && (coming.solved || coming.actions > own.actions);
}
