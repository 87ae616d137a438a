// The service worker. It keeps one release's files, and a few pages that are the same for everyone.
// No page made for a player is ever stored. It is a classic script, as Firefox needs.

/**
 * @typedef {object} Kit What frontend/offline/installing.py says of this release.
 * @property {string} release The address of its static files.
 * @property {boolean} filesChange In development, files change within a release.
 * @property {string} language Of the kept pages.
 * @property {string[]} files
 * @property {string} atlas
 * @property {string} elsewhere The page for addresses that have no stand-in.
 * @property {Record<string, string>} standIns The kept page for each pattern of addresses.
 * @property {string[]} handovers Posts after which somebody else may be playing.
 * @typedef {{key: string, name: string | null}} Player
 */

const worker = /** @type {ServiceWorkerGlobalScope & {kit: Kit}} */ (/** @type {unknown} */ (self));
const { kit } = worker;

const RELEASES = "release:";
const OWN_CACHE = RELEASES + kit.release;
const PLAYER_CACHE = "player:1";
const PLAYER = "/player";
const ME = "/api/v1/me/";
const STATES = "/api/v1/me/progress/";
/** @type {Player} */
const NOBODY = { key: "nobody", name: null };

const GATEWAY_FAILURES = [502, 503, 504];
/** How long a page is waited for. The longest is within htmx's own timeout. */
const PATIENCE_MS = { whileHanging: 700, usual: 3000, long: 15_000 };

let isHanging = false;
/** @type {Promise<unknown>} Changes of player are made, and read, in the order that they came. */
let playerNoted = Promise.resolve();

worker.addEventListener("install", (event) => {
  // Where a browser can, calls skip the worker, so that waking it never delays a finish.
  const calls = { condition: { urlPattern: "/api/*" }, source: "network" };
  /** @type {any} */ (event).addRoutes?.(calls).catch(() => {});
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const { player, atAtlas, language } = event.data;
  // The server's worker for another language keeps the pages anew.
  const keep = async () => {
    if (language === kit.language) await refresh(player, atAtlas);
    else await worker.registration.update().catch(() => {});
  };
  event.waitUntil(notePlayer(player).then(keep));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin || /^\/(api|health)\//.test(pathname)) return;
  if (request.method !== "GET") {
    if (kit.handovers.includes(pathname)) event.waitUntil(notePlayer(NOBODY));
  } else if (pathname.startsWith("/static/")) {
    event.respondWith(answerFile(request));
  } else if (request.mode === "navigate" || request.headers.has("HX-Boosted")) {
    if (request.mode === "navigate") event.waitUntil(dropOldReleases(event.resultingClientId));
    event.respondWith(answerPage(request, pathname));
  }
});

async function install() {
  const cache = await caches.open(OWN_CACHE);
  const pages = new Set([kit.elsewhere, ...Object.values(kit.standIns)]);
  await Promise.all([cache.addAll(kit.files), ...[...pages].map(keepPage)]);
  // The first page may close before it can say who plays.
  if (!worker.registration.active) await notePlayer(await (await fetch(ME)).json());
  // Taking over reloads nothing, and open pages go on finding their own release's files.
  await worker.skipWaiting();
}

/** Without cookies, so that the page is nobody's, and marked as offline. @param {string} path */
async function keepPage(path) {
  const response = await fetch(`${path}?kept&language=${kit.language}`, { credentials: "omit" });
  if (!response.ok || !(await response.clone().text()).includes(kit.release)) {
    throw new Error(`The server has no ${path} of release ${kit.release}.`);
  }
  await (await caches.open(OWN_CACHE)).put(path, response);
}

/** Only when no other page is open, since any might be an old release's. @param {string} coming */
async function dropOldReleases(coming) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || pages.some(({ id }) => id !== coming)) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(RELEASES) && name !== OWN_CACHE) await caches.delete(name);
  }
}

/** @param {Request} request */
async function answerFile(request) {
  const kept = await caches.match(request, { ignoreVary: true }).catch(() => undefined);
  if (!kept) return fetch(request);
  return kit.filesChange ? fetch(request).catch(() => kept) : kept;
}

/** The network's page if it comes in time, else a kept one. @param {Request} request @param {string} path */
async function answerPage(request, path) {
  const standIn = Object.entries(kit.standIns).find(([pattern]) => path.match(pattern))?.[1];
  const fetched = fetch(request);
  const usable = fetched.then(
    (response) => {
      isHanging = false;
      return GATEWAY_FAILURES.includes(response.status) ? null : response;
    },
    () => null,
  );
  let patienceMs = isHanging ? PATIENCE_MS.whileHanging : PATIENCE_MS.usual;
  if (!standIn || request.headers.has("X-Patient")) patienceMs = PATIENCE_MS.long;
  // A curator's export may take any time.
  const response = await (path.startsWith("/admin/") ? usable : within(patienceMs, usable));
  return response ?? (await keptPage(standIn ?? kit.elsewhere)) ?? fetched;
}

/** @param {number} patienceMs @param {Promise<Response | null>} response */
function within(patienceMs, response) {
  /** @type {Promise<null>} */
  const late = new Promise((giveUp) => {
    const timer = setTimeout(() => {
      isHanging = true;
      giveUp(null);
    }, patienceMs);
    response.then(() => clearTimeout(timer));
  });
  return Promise.race([response, late]);
}

/** @param {string} path */
async function keptPage(path) {
  // The page will read who plays from the cache.
  await playerNoted;
  const page = await caches.match(path, { cacheName: OWN_CACHE, ignoreVary: true });
  // A copy has no address of its own, so it stands at the one that was asked for.
  return page && new Response(page.body, { headers: page.headers });
}

/** @param {Player} player */
function notePlayer({ key, name }) {
  const noted = playerNoted.then(async () => {
    const last = await (await caches.match(PLAYER, { cacheName: PLAYER_CACHE }))?.json();
    if (last?.key === key && last.name === name) return;
    await caches.delete(PLAYER_CACHE);
    await (await caches.open(PLAYER_CACHE)).put(PLAYER, Response.json({ key, name }));
  });
  playerNoted = noted.catch(() => {});
  return noted;
}

/** Keep the shelves as they now stand, and what the player did on other devices.
 * @param {Player} player @param {boolean} atAtlas */
async function refresh({ key }, atAtlas) {
  if (!atAtlas && (await caches.match(`/states/${key}`))) return;
  const keepStates = async () => {
    // If the player changes meanwhile, this cache is deleted, and what is put in it is gone too.
    const cache = await caches.open(PLAYER_CACHE);
    const response = await fetch(STATES, { headers: { "X-Player": key } });
    if (response.ok) await cache.put(`/states/${key}`, Response.json(await response.json()));
  };
  await Promise.allSettled([keepPage(kit.atlas), keepStates()]);
}
