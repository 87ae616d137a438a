// What the server lacks of the player's saves: imported charts, and times that were only ever here.

import { page, post } from "../shell/api.js";
import { currentPlayer } from "../shell/player.js";
import { chartKey, peek } from "./keys.js";

/** The most that one call takes. */
const BATCH = 50;

/** @param {string[]} slugs None may have a finish waiting, which this would overtake. */
export async function reportSaves(slugs) {
  const { key } = currentPlayer();
  const charts = slugs.flatMap((slug) => {
    const { solved, flags, timeMs } = peek(chartKey(slug, "progress")) ?? {};
    if (!/^[\w-]+$/.test(slug) || !(solved || flags?.includes?.("imported"))) return [];
    const isTime = Number.isSafeInteger(timeMs) && timeMs >= 0;
    return [{ slug, state: solved ? "solved" : "begun", local_time_ms: isTime ? timeMs : null }];
  });
  while (charts.length) {
    const body = { page, charts: charts.splice(0, BATCH) };
    await post("me/progress/", body, undefined, { "X-Player": key });
  }
}
