/** @import { Chart, Flag, Opening, Progress } from "./types.js" */
import { ApiError, postOpening } from "../api.js";
import { currentPlayer } from "../site/player.js";
import { sendFinish } from "../storage/finishes.js";
import { localProgress } from "../storage/progress.js";
import { Save } from "../storage/save.js";
import { Session } from "./session.js";

/** How long a chart that is in storage waits for the server before it opens without it. */
const PATIENCE_MS = 3000;

/** @type {Map<string, Session>} */
const sessions = new Map();
/** @type {Promise<unknown>} Leaving a chart as it opens and coming back must not open it twice. */
let opened = Promise.resolve();

document.addEventListener("playerchange", () => {
  for (const [slug, { save }] of sessions) if (save.player !== currentPlayer().key) forget(slug);
});

/** Drop a chart from this page load, so that it next opens from storage. @param {string} slug */
export function forget(slug) {
  sessions.get(slug)?.close();
  sessions.delete(slug);
}

/** Whether opening the chart here would interrupt another tab. @param {string} slug */
export async function isOpenElsewhere(slug) {
  if (sessions.has(slug)) return false;
  if (navigator.locks) {
    const { held } = await navigator.locks.query().catch(() => ({ held: [] }));
    return !!held?.some(({ name }) => name === lockName(slug));
  }
  // Plain HTTP has no locks, so any begun chart may be another tab's, unless this is a reload.
  const [load] = /** @type {any[]} */ (performance.getEntriesByType("navigation"));
  return localProgress(slug)?.state === "begun" && load.type !== "reload";
}

/** @param {string} slug @param {string} path Where to post for the clues.
 * @param {boolean} takeOver From another tab. */
export function openSession(slug, path, takeOver) {
  const session = opened.then(() => resumeOrLoad(slug, path, takeOver));
  opened = session.catch(() => {});
  return session;
}

/** @param {string} slug @param {string} path @param {boolean} takeOver */
async function resumeOrLoad(slug, path, takeOver) {
  let session = sessions.get(slug);
  if (session) {
    refresh(session, path).catch(() => {});
  } else {
    session = await load(slug, path, takeOver ? "other-tab" : "reloaded");
    sessions.set(slug, session);
    if (session.clock) holdLock(session);
  }
  if (session.game.solved) session.beginPractice();
  return session;
}

/** Hear how the server sees the attempt now. @param {Session} session @param {string} path */
export async function refresh(session, path) {
  session.learn(await ask(session.save.slug, path));
}

/** @param {string} slug @param {string} path @param {number} [timeoutMs] */
async function ask(slug, path, timeoutMs) {
  // Opening first would interrupt the attempt that a waiting finish belongs to.
  if (!(await sendFinish(slug))) throw new ApiError(0, {});
  return postOpening(path, timeoutMs);
}

/** @param {string} slug @param {string} path @param {Flag} flag For a chart that was begun. */
async function load(slug, path, flag) {
  /** @type {Opening | null} */
  let opening = null;
  let failure;
  try {
    opening = await ask(slug, path, localProgress(slug) ? PATIENCE_MS : undefined);
  } catch (error) {
    failure = error;
  }
  const save = new Save(slug);
  let stored = save.read();
  const sums = (/** @type {Chart} */ { rules }) =>
    JSON.stringify(rules.groups.map(({ total, cells }) => [total, cells]));
  if (stored && opening && sums(stored.chart) !== sums(opening)) {
    // A curator has edited the clues since play-testing them.
    save.discard();
    stored = null;
  }
  const startedAt = Date.now() - (opening?.elapsed_ms ?? 0);
  if (stored) {
    const { chart, progress, journal } = stored;
    progress.startedAt = Math.min(progress.startedAt, startedAt);
    if (!progress.solved && !progress.flags.length) progress.flags.push(flag);
    return new Session(save, opening ?? chart, progress, journal, opening);
  }
  if (!opening) throw failure;
  /** @type {Progress} */
  const progress = { attempt: opening.id, startedAt, flags: [], solved: false, timeMs: null };
  return new Session(save, opening, progress, [], opening);
}

/** @param {string} slug */
function lockName(slug) {
  return `chart:${slug}`;
}

/** Hold the chart until its clock stops, taking it from any other tab. @param {Session} session */
function holdLock(session) {
  const stopped = new Promise((resolve) => session.addEventListener("clockstop", resolve));
  navigator.locks
    ?.request(lockName(session.save.slug), { steal: true }, () => stopped)
    .catch((error) => error.name === "AbortError" && session.yieldToOtherTab());
}
