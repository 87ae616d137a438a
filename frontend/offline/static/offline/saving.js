/** @import { Shelf } from "./saved.js" */

import { sessions } from "../play/opening.js";
import { sendFinish } from "../saves/finishes.js";
import { ApiError, post, send } from "../shell/api.js";
import { gettext } from "../shell/gettext.js";
import { currentPlayer } from "../shell/player.js";
import { openStore } from "./saved.js";

/** The server allows 240 writes a minute. The rest are left for openings and finishes. */
const POSTS_A_MINUTE = 180;
const MINUTE_MS = 60_000;
const THROTTLED_PAUSE_MS = 5000;

/** @type {number[]} When each of the latest posts was made. */
const posted = [];

/**
 * Fetch whatever the device lacks of a shelf, so that a second call goes on where one stopped.
 * @param {string} slug @param {AbortSignal} signal
 * @param {(saved: number, total: number, isPausing: boolean) => void} report
 */
export async function saveShelf(slug, signal, report) {
  /** @type {Shelf} */
  const shelf = await send(`/offline/shelves/${slug}/`, {});
  // A shelf is of no use until the worker can start the site, so it costs no time before that.
  await workerInstalled();
  const { key } = currentPlayer();
  // Asks the browser not to clear the site's storage when it runs short of room.
  navigator.storage?.persist?.().catch(() => {});
  const store = await openStore();
  await store.putShelf(shelf);
  for (const [index, chart] of shelf.charts.entries()) {
    if (await store.hasChart(chart.slug)) continue;
    const pause = async (/** @type {number} */ ms) => {
      report(index, shelf.charts.length, ms > 0);
      if (ms > 0) await new Promise((wake) => setTimeout(wake, ms));
      signal.throwIfAborted();
    };
    // The steps would make an honest solve assisted, if they overtook its finish.
    if (!(await sendFinish(chart.slug)))
      throw new Error(gettext("A finish is still waiting to be sent."));
    await store.putChart(chart.slug, await fetchChart(chart.slug, key, pause));
    sessions.get(chart.slug)?.flag("saved");
  }
}

async function workerInstalled() {
  const { active, installing, waiting } = await navigator.serviceWorker.register("/worker.js");
  const coming = installing ?? waiting;
  if (active || !coming) return;
  while (!["activated", "redundant"].includes(coming.state)) {
    await new Promise((wake) => coming.addEventListener("statechange", wake, { once: true }));
  }
  if (coming.state === "redundant")
    throw new Error(gettext("The site’s own files could not be stored."));
}

/** @param {string} slug @param {string} player @param {(ms: number) => Promise<void>} pause */
async function fetchChart(slug, player, pause) {
  for (;;) {
    const oldest = posted.length < POSTS_A_MINUTE ? -Infinity : posted[0];
    await pause(oldest + MINUTE_MS - performance.now());
    if (posted.push(performance.now()) > POSTS_A_MINUTE) posted.shift();
    try {
      // Saving costs a player their times, so it must not pass to another.
      return await post(`charts/${slug}/offline/`, {}, undefined, { "X-Player": player });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 429)) throw error;
      await pause(THROTTLED_PAUSE_MS);
    }
  }
}
