/** @import { Move } from "../play/types.js" */
import { ApiError, get, post, postOpening } from "../api.js";
import { emit } from "../site/elements.js";
import { currentPlayer } from "../site/player.js";
import { chartKey, heirOf, peek, storedSlugs, VERSION } from "./keys.js";

/**
 * @typedef {{elapsed_ms: number, moves: Move[], interrupted: boolean, discontinuous: boolean}} Log
 * @typedef {{slug: string, attempt: string, log: Log}} Finish
 * @typedef {{slug: string, attempt: string, timeMs: number, status: number, answer: any}} Delivery
 */

/** Any other status, such as 403, 429 or 503, says nothing about the finish: it is sent again. */
const FINAL_STATUSES = [400, 404, 413, 422];

/** @type {Map<Finish, string>} Finishes that storage would not take, and whose they are. */
const unstored = new Map();
/** @type {Map<string, Promise<boolean>>} */
const sending = new Map();
let retryMs = 1000;
let retryTimer = 0;

/** Keep a finish until the server has judged it. Returns whether it will outlast the page.
 * @param {Finish} finish */
export function queueFinish(finish) {
  const stored = storeFinish(finish);
  if (!stored) unstored.set(finish, currentPlayer().key);
  return stored;
}

/** Returns whether storage took it. @param {Finish} finish */
export function storeFinish(finish) {
  try {
    const key = chartKey(finish.slug, "finish");
    if (localStorage.getItem(key) !== null) return false;
    localStorage.setItem(key, JSON.stringify({ version: VERSION, ...finish }));
    return true;
  } catch {
    // The chart reports blocked or full storage, through its save.
    return false;
  }
}

/** @param {string} slug @returns {Finish | undefined} */
function waitingFinish(slug) {
  const stored = peek(chartKey(slug, "finish"));
  return stored?.log ? stored : unstoredFinishes().find((finish) => finish.slug === slug);
}

function unstoredFinishes() {
  const own = [...unstored].filter(([, player]) => heirOf(player) === currentPlayer().key);
  return own.map(([finish]) => finish);
}

/** Send a chart's finish, if one is waiting. Resolves to whether none waits now.
 * @param {string} slug */
export function sendFinish(slug) {
  const sent = sending.get(slug) ?? deliver(slug).finally(() => sending.delete(slug));
  sending.set(slug, sent);
  return sent;
}

/** The charts whose finishes the server does not have yet. */
export function waitingSlugs() {
  return [...unstoredFinishes().map(({ slug }) => slug), ...storedSlugs("finish")];
}

export async function sendFinishes() {
  for (const slug of waitingSlugs()) await sendFinish(slug);
}

/** Cut short the wait before the next try. */
export function retryFinishes() {
  if (!retryTimer) return;
  clearTimeout(retryTimer);
  retryTimer = 0;
  sendFinishes();
}

/** @param {string} slug */
async function deliver(slug) {
  const finish = waitingFinish(slug);
  if (!finish) return true;
  const player = currentPlayer().key;
  const { status, answer } = await postFinish(finish).then(
    (accepted) => ({ status: 200, answer: accepted }),
    (/** @type {ApiError} */ refusal) => refusal,
  );
  if (status !== 200 && !(FINAL_STATUSES.includes(status) && answer.code)) {
    retryMs = Math.min(retryMs * 2, 30_000);
    clearTimeout(retryTimer);
    retryTimer = setTimeout(retryFinishes, retryMs);
    return false;
  }
  retryMs = 1000;
  if (!unstored.delete(finish)) localStorage.removeItem(chartKey(slug, "finish", heirOf(player)));
  /** @type {Delivery} */
  const detail = { slug, attempt: finish.attempt, timeMs: finish.log.elapsed_ms, status, answer };
  emit("finishdelivered", detail);
  return true;
}

/** @param {Finish} finish */
async function postFinish(finish) {
  try {
    return await post(`attempts/${finish.attempt}/finish/`, finish.log);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
    // Another tab may have signed out, and a finish must not pass to whoever plays now.
    if ((await get("me/")).key !== currentPlayer().key) throw new ApiError(403, {});
    // The account had opened this chart before the guest did, so its attempt replaced this one.
    finish.attempt = (await postOpening(`charts/${finish.slug}/attempt/`)).id;
    return post(`attempts/${finish.attempt}/finish/`, { ...finish.log, interrupted: true });
  }
}
