/** @import { Move } from "../play/types.js" */
import { ApiError, post, postOpening } from "../shell/api.js";
import { emit } from "../shell/elements.js";
import { currentPlayer, isHere } from "../shell/player.js";
import { chartKey, currentKeyOf, peek, storedSlugs, VERSION } from "./keys.js";

/**
 * @typedef {{elapsed_ms: number, moves: Move[], interrupted: boolean, discontinuous: boolean}} Log
 * @typedef {object} Finish
 * @property {string} slug
 * @property {string} attempt
 * @property {Log} log
 * @property {string} [receipt] Proves when it first arrived, if it then had to wait for a sign-in.
 * @typedef {{slug: string, attempt: string, timeMs: number, status: number, answer: any}} Delivery
 */

/** Any other status, such as 403, 429 or 503, says nothing about the finish: it is sent again. */
const FINAL_STATUSES = [400, 404, 413, 422];
/** After this long with no answer, a finish is shown as unsent. */
const OVERDUE_MS = 1500;
/** The wait between tries grows slowly, so that it adds at most a tenth to an outage. */
const RETRY = { firstMs: 1000, growth: 1.1, longestMs: 30_000 };

/** @type {Map<Finish, string>} This page's finishes, and whose they are, in case storage fails. */
const inMemory = new Map();
/** @type {Map<string, Promise<boolean>>} */
const sending = new Map();
/** @type {Set<string>} Charts whose finish is on a request that may be lost in a dead link. */
const hanging = new Set();
/** @type {Set<string>} Charts whose finish has been refused, lost or slow. */
const overdue = new Set();
let retryMs = RETRY.firstMs;
let retryTimer = 0;

/** Keep a finish until the server has judged it. Returns whether it will outlast the page.
 * @param {Finish} finish */
export function queueFinish(finish) {
  inMemory.set(finish, currentPlayer().key);
  return storeFinish(finish);
}

/** Returns whether storage took it. It replaces no other attempt's. @param {Finish} finish */
export function storeFinish(finish) {
  try {
    const key = chartKey(finish.slug, "finish");
    if (key in localStorage && peek(key)?.attempt !== finish.attempt) return false;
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
  return stored?.log ? stored : finishesInMemory().find((finish) => finish.slug === slug);
}

function finishesInMemory() {
  const own = [...inMemory].filter(([, player]) => currentKeyOf(player) === currentPlayer().key);
  return own.map(([finish]) => finish);
}

/** Whether the player should be told that the finish waits. `finishoverdue` is the news of it.
 * @param {string} slug */
export const isUnsent = (slug) => overdue.has(slug) && Boolean(waitingFinish(slug));

/** Send a chart's finish, if one is waiting. Resolves to whether none waits now.
 * @param {string} slug */
export function sendFinish(slug) {
  const sent = sending.get(slug) ?? deliverWatched(slug);
  sending.set(slug, sent);
  return sent;
}

/** The charts whose finishes the server does not have yet. */
export function waitingSlugs() {
  return [...new Set([...finishesInMemory().map(({ slug }) => slug), ...storedSlugs("finish")])];
}

export async function sendFinishes() {
  for (const slug of waitingSlugs()) await sendFinish(slug);
}

/** The server has just answered something, so wait neither for a timer nor for a hung request. */
export function hurryFinishes() {
  // The first request stays open, since it may only be slow. A repeat gets the same answer.
  for (const slug of hanging) deliver(slug);
  hanging.clear();
  retry();
}

function retry() {
  if (!retryTimer) return;
  clearTimeout(retryTimer);
  retryTimer = 0;
  sendFinishes();
}

/** @param {string} slug */
function deliverWatched(slug) {
  const timer = setTimeout(() => {
    hanging.add(slug);
    noteOverdue(slug);
  }, OVERDUE_MS);
  return deliver(slug).finally(() => {
    clearTimeout(timer);
    hanging.delete(slug);
    sending.delete(slug);
  });
}

/** @param {string} slug */
function noteOverdue(slug) {
  overdue.add(slug);
  emit("finishoverdue");
}

/** @param {string} slug */
async function deliver(slug) {
  const finish = waitingFinish(slug);
  if (!finish) return true;
  const player = currentPlayer().key;
  const { status, answer } = await postFinish(finish, player).then(
    (accepted) => ({ status: 200, answer: accepted }),
    (/** @type {ApiError} */ refusal) => refusal,
  );
  const isOwn = currentKeyOf(player) === currentPlayer().key;
  if (status !== 200 && !(FINAL_STATUSES.includes(status) && answer.code)) {
    if (!isOwn) return false;
    // Another request, or another tab, may have got through meanwhile.
    if (!waitingFinish(slug)) return true;
    finish.receipt = answer.receipt ?? finish.receipt;
    if (isHere(player)) storeFinish(finish);
    retryMs = Math.min(retryMs * RETRY.growth, RETRY.longestMs);
    clearTimeout(retryTimer);
    retryTimer = setTimeout(retry, retryMs);
    noteOverdue(slug);
    return false;
  }
  retryMs = RETRY.firstMs;
  forgetFinish(slug, currentKeyOf(player));
  /** @type {Delivery} */
  const detail = { slug, attempt: finish.attempt, timeMs: finish.log.elapsed_ms, status, answer };
  if (isOwn) emit("finishdelivered", detail);
  return true;
}

/** @param {string} slug @param {string} player */
function forgetFinish(slug, player) {
  for (const [finish, owner] of inMemory) {
    if (finish.slug === slug && currentKeyOf(owner) === player) inMemory.delete(finish);
  }
  const key = chartKey(slug, "finish", player);
  if (peek(key)?.log) localStorage.removeItem(key);
  // Whoever asks next must not wait for a request that this one overtook.
  sending.delete(slug);
}

/** @param {Finish} finish @param {string} player */
async function postFinish(finish, player) {
  const headers = { "X-Player": player, "X-Receipt": finish.receipt ?? "" };
  const postLog = (/** @type {Log} */ log) =>
    post(`attempts/${finish.attempt}/finish/`, log, undefined, headers);
  try {
    return await postLog(finish.log);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
    // A finish must not open its chart for whoever plays now.
    if (currentKeyOf(player) !== currentPlayer().key) throw new ApiError(403, {});
    // The account had opened this chart too, and its attempt replaced this one.
    finish.attempt = (await postOpening(`charts/${finish.slug}/attempt/`)).id;
    return postLog({ ...finish.log, interrupted: true });
  }
}
