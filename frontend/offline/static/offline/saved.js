// Saved shelves. Their steps would soon fill localStorage, so each player has a cache for them.
// Releases come and go without touching it.

/** @import { Hint, Opening, Progress } from "../play/types.js" */
import { currentPlayer } from "../shell/player.js";

/**
 * @typedef {{slug: string, name: string[]}} Listed
 * @typedef {{slug: string, title: string, charts: Listed[]}} Shelf
 * @typedef {Opening & {steps: Hint[]}} SavedChart
 * @typedef {Shelf & {saved: Listed[]}} SavedShelf
 */

/** The number is the version of the format. @param {string} player */
export const cacheOf = (player = currentPlayer().key) => `saved:1:${player}`;

const chartKey = (/** @type {string} */ slug) => `/charts/${slug}`;
const SHELVES = "/shelves/";

/** Null where it is missing or unreadable, or the browser has no caches.
 * @param {string} cacheName @param {string} key */
export async function readCached(cacheName, key) {
  try {
    return (await (await caches.match(key, { cacheName }))?.json()) ?? null;
  } catch {
    return null;
  }
}

/** @param {string} slug @returns {Promise<SavedChart | null>} */
export const savedChart = (slug) => readCached(cacheOf(), chartKey(slug));

/**
 * How a saved chart starts, the first time that its clues show.
 * @param {string} slug @param {Opening | null} opening The server's newer word, if it answered.
 * @returns {Promise<{chart: Opening, progress: Partial<Progress>} | null>}
 */
export async function beginSaved(slug, opening) {
  const chart = await savedChart(slug);
  if (!chart) return null;
  const { mode, time_ms, local_time_ms = null } = opening ?? chart;
  const timeMs = time_ms ?? local_time_ms;
  if (mode === "practice") return { chart, progress: { solved: true, timeMs } };
  return { chart, progress: { startedAt: Date.now(), flags: ["saved", "assisted"] } };
}

/** Each shelf, with those of its charts that are saved so far. @returns {Promise<SavedShelf[]>} */
export async function savedShelves() {
  await adoptSaved().catch(() => {});
  const name = cacheOf();
  const paths = new Set(await keysOf(name).catch(() => []));
  const listed = [...paths].filter((path) => path.startsWith(SHELVES));
  /** @type {(Shelf | null)[]} */
  const shelves = await Promise.all(listed.map((path) => readCached(name, path)));
  return shelves
    .filter((shelf) => shelf !== null)
    .map((shelf) => ({
      ...shelf,
      saved: shelf.charts.filter(({ slug }) => paths.has(chartKey(slug))),
    }));
}

/** @param {string} name */
async function keysOf(name) {
  const requests = (await caches.has(name)) ? await (await caches.open(name)).keys() : [];
  return requests.map(({ url }) => new URL(url).pathname);
}

/** Where a shelf is saved to. It stays this player's, whoever signs in meanwhile. */
export async function openStore() {
  const cache = await caches.open(cacheOf());
  return {
    /** @param {Shelf} shelf */
    putShelf: (shelf) => cache.put(SHELVES + shelf.slug, Response.json(shelf)),
    /** @param {string} slug @param {SavedChart} chart */
    putChart: (slug, chart) => cache.put(chartKey(slug), Response.json(chart)),
    /** @param {string} slug */
    hasChart: async (slug) => Boolean(await cache.match(chartKey(slug))),
  };
}

/** The player's moves on its charts stay. @param {Shelf} shelf */
export async function removeShelf({ slug, charts }) {
  const cache = await caches.open(cacheOf());
  await Promise.all(charts.map((chart) => cache.delete(chartKey(chart.slug))));
  await cache.delete(SHELVES + slug);
}

/** @type {Promise<void> | undefined} */
let adopting;

/** Move what a guest saved into the account that the guest joined. */
export function adoptSaved() {
  adopting ??= moveGuestsCaches().finally(() => {
    adopting = undefined;
  });
  return adopting;
}

async function moveGuestsCaches() {
  const { key, adopted } = currentPlayer();
  for (const name of adopted.map((guest) => cacheOf(guest))) {
    if (!(await caches.has(name))) continue;
    const [guests, own] = await Promise.all([caches.open(name), caches.open(cacheOf(key))]);
    for (const request of await guests.keys()) {
      const response = await guests.match(request);
      if (response && !(await own.match(request))) await own.put(request, response);
    }
    await caches.delete(name);
  }
}
