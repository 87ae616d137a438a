import { chartKey, peek, storedSlugs } from "../saves/keys.js";
import { language } from "../shell/gettext.js";
import { currentPlayer } from "../shell/player.js";
import { readCached, savedShelves } from "./saved.js";

/**
 * @typedef {{slug: string, state: "begun" | "solved", time_ms: number | null,
 *   local_time_ms?: number | null, late?: boolean}} State
 */

const WORKERS_CACHE = "player:1";

/**
 * The title and subtitle of each chart that plays with no network, by its slug and in their order.
 * A race's chart has no name in its save, because it plays only in its race.
 * @returns {Promise<Map<string, string[]>>}
 */
export async function playableCharts() {
  /** @type {Map<string, string[]>} */
  const names = new Map();
  for (const slug of storedSlugs()) {
    const name = peek(chartKey(slug, "progress"))?.name;
    if (Array.isArray(name)) names.set(slug, name);
  }
  for (const { saved } of await savedShelves()) {
    for (const { slug, name } of saved) names.set(slug, name);
  }
  const byName = new Intl.Collator(language(), { numeric: true }).compare;
  return new Map([...names].sort(([, one], [, other]) => byName(`${one}`, `${other}`)));
}

/** A kept page is nobody's, until it is given the player whom the worker last saw online.
 * @param {HTMLElement} page */
export async function nameLastPlayer(page) {
  const { key = "nobody", name } = (await readCached(WORKERS_CACHE, "/player")) ?? {};
  Object.assign(page.dataset, { playerKey: key, playerName: name ?? "" });
}

/** What the server last said of the player's charts, as the worker kept it. @returns {Promise<State[]>} */
export async function statesOnServer() {
  return (await readCached(WORKERS_CACHE, `/states/${currentPlayer().key}`))?.results ?? [];
}
