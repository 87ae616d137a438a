// The server's copies of begun charts. A copy's history only grows, so a call sends just what is
// new, and may be repeated. Where another device has grown it differently, this one starts its own.

/** @import { Attempt, Progress, TimedAction } from "../play/types.js" */
import { ApiError, get, post, send } from "../shell/api.js";
import { currentPlayer } from "../shell/player.js";
import { peek, sentKey, VERSION } from "./keys.js";
import { timeSpent } from "./precedence.js";
import { Save } from "./save.js";
import { keysAside, newCopyId } from "./set-aside.js";

/**
 * @typedef {object} Copy
 * @property {string} id
 * @property {number} length
 * @property {TimedAction[] | null} actions Null where the caller has them all.
 * @property {number} spent_ms
 * @property {string} saved_at
 * @property {boolean} is_dropped The player has gone on with another.
 * @typedef {{attempt: Attempt, saves: Copy[]}} Listing
 * @typedef {{slug: string, progress: Progress, journal: TimedAction[]}} Begun
 * @typedef {object} Sent How much of this browser's save the server has.
 * @property {string} id Of its copy.
 * @property {number} length
 * @property {number} [lastMs] Of the last action, which shows if the save has since been replaced.
 * @property {number} [spentMs]
 */

/** Browsers let 64 KB in all outlive a page. */
const KEEPALIVE_LIMIT = 30_000;
/** A backlog leaves room under the rate limit for the chart in play. */
const MOST_AT_ONCE = 30;
const FINAL_STATUSES = [400, 404, 413];

/** @type {Map<string, Sent>} In case storage fails. */
const inMemory = new Map();

/** @param {string} key @returns {Sent} */
const recall = (key) => inMemory.get(key) ?? peek(key);

/** @param {Begun} begun @returns {Sent} */
export function sentOf({ slug, journal }) {
  const sent = recall(sentKey(slug));
  return sent?.id && sent.lastMs === journal[sent.length - 1]?.[0] ? sent : beginCopy(slug);
}

/** @param {Begun} begun */
export function isBehind(begun) {
  const { length, spentMs } = sentOf(begun);
  return length < begun.journal.length || spentMs !== begun.progress.spentMs;
}

/** Note that this copy holds all of the save. @param {Begun} begun @param {string} id */
export function noteCopied(begun, id) {
  note(sentKey(begun.slug), measure(begun, id));
}

/** @param {Begun} begun @returns {Promise<Listing>} */
export function listCopies(begun) {
  const { id, length } = sentOf(begun);
  return get(`charts/${begun.slug}/saves/?id=${id}&length=${length}`);
}

/**
 * Bring the server's copy up to date.
 * @param {Begun} begun @param {Copy[]} [dropped] Others, which this one makes needless.
 * @returns {Promise<Listing>}
 */
export async function sendCopy(begun, dropped = []) {
  const { slug, progress, journal } = begun;
  const [key, { id, length: start }] = [sentKey(slug), sentOf(begun)];
  const whole = measure(begun, id);
  const body = JSON.stringify({
    id,
    start,
    actions: journal.slice(start),
    spent_ms: timeSpent({ ...progress, journal }),
    drop: dropped.map(({ id, length }) => ({ id, length })),
  });
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body, keepalive: body.length < KEEPALIVE_LIMIT };
  // The player, the copy or the save may change before the answer comes.
  const isCurrent = () => key === sentKey(slug) && recall(key)?.id === id;
  try {
    const listing = await send(`/api/v1/charts/${slug}/saves/`, request);
    if (isCurrent()) note(key, whole);
    return listing;
  } catch (error) {
    if (!isCurrent() || !(error instanceof ApiError)) throw error;
    if (isFinal(error)) note(key, { ...recall(key), spentMs: whole.spentMs });
    if (error.status !== 409) throw error;
    beginCopy(slug);
    return sendCopy(begun, dropped);
  }
}

/** Whether sending the same again would be no use. @param {ApiError} refusal */
export const isFinal = ({ status, answer }) => FINAL_STATUSES.includes(status) && !!answer.code;

/** Send the saves that were left unsent, as after offline play, and those set aside.
 * @param {string[]} slugs */
export async function sendCopies(slugs) {
  const { key } = currentPlayer();
  for (const slug of slugs.slice(0, MOST_AT_ONCE)) {
    const stored = key === currentPlayer().key && new Save(slug).read();
    if (!stored) continue;
    await sendCopy({ slug, ...stored }).catch(unlessFinal);
  }
  for (const aside of keysAside()) {
    const waiting = key === currentPlayer().key && peek(aside);
    if (!waiting) continue;
    await post(`charts/${waiting.slug}/saves/`, waiting.body).catch(unlessFinal);
    localStorage.removeItem(aside);
  }
}

/** @param {ApiError} refusal */
function unlessFinal(refusal) {
  if (!isFinal(refusal)) throw refusal;
}

/** @param {Begun} begun @param {string} id @returns {Sent} */
function measure({ progress, journal }, id) {
  return { id, length: journal.length, lastMs: journal.at(-1)?.[0], spentMs: progress.spentMs };
}

/** @param {string} slug */
function beginCopy(slug) {
  return note(sentKey(slug), { id: newCopyId(), length: 0, spentMs: 0 });
}

/** @param {string} key @param {Sent} sent */
function note(key, sent) {
  inMemory.set(key, sent);
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, ...sent }));
  } catch {
    // The next page load sends the whole save again.
  }
  return sent;
}
