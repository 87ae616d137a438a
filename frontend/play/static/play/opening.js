/** @import { Chart, Flag, Opening, Progress } from "./types.js" */

import { sendFinish } from "../saves/finishes.js";
import { localProgress } from "../saves/progress.js";
import { Save } from "../saves/save.js";
import { ApiError, postOpening } from "../shell/api.js";
import { byId } from "../shell/elements.js";
import { currentPlayer } from "../shell/player.js";
import { Courier } from "./carrying-on.js";
import { Session } from "./session.js";
import { holdChart, isTimedInAnyTab } from "./tabs.js";

/** How long a chart that is in storage waits for the server before it opens without it. */
const PATIENCE_MS = 3000;
const OFFLINE_PATIENCE_MS = 1000;

/** @type {Map<string, Session>} The player's own. */
export const sessions = new Map();
/** @type {Session[]} Of players who have left, and may sign in again to carry on. */
const setAside = [];
/** @type {Promise<unknown>} Leaving a chart as it opens and coming back must not open it twice. */
let opened = Promise.resolve();

document.addEventListener("playerchange", () => {
  // Where a guest and the account both have a chart open, the account's comes last and goes on.
  const known = [...sessions.values(), ...setAside.splice(0)];
  sessions.clear();
  known.forEach(keep);
});

/** @param {Session} session */
function keep(session) {
  const { player, slug } = session.save;
  if (player !== currentPlayer().key) return setAside.push(session);
  forget(slug);
  sessions.set(slug, session);
}

/** Drop a chart from this page load, so that it next opens from storage. @param {string} slug */
export function forget(slug) {
  sessions.get(slug)?.close();
  sessions.delete(slug);
}

/** Whether opening the chart here would interrupt another tab. @param {string} slug */
export async function isOpenElsewhere(slug) {
  return !sessions.has(slug) && isTimedInAnyTab(slug);
}

/** @param {string} slug @param {string} path Where to post for the clues.
 * @param {boolean} takeOver From another tab. @param {string[]} name Its title and subtitle. */
export function openSession(slug, path, takeOver, name) {
  const session = opened.then(() => resumeOrLoad(slug, path, takeOver, name));
  opened = session.catch(() => {});
  return session;
}

/** @param {string} slug @param {string} path @param {boolean} takeOver @param {string[]} name */
async function resumeOrLoad(slug, path, takeOver, name) {
  let session = sessions.get(slug);
  if (session) {
    refresh(session, path).catch(() => {});
  } else {
    // A race's chart goes unnamed, which keeps it out of the offline atlas.
    const listed = path.startsWith("charts/") ? name : undefined;
    session = await load(slug, path, takeOver ? "other-tab" : "reloaded", listed);
    keep(session);
    if (session.clock) {
      holdChart(session);
      await keepInStep(session);
    }
  }
  if (session.game.solved) session.beginPractice();
  return session;
}

/** @param {Session} session */
function keepInStep(session) {
  // From the start, since a page may be left straight after its first move.
  const courier = new Courier(session);
  if (session.isRanked) return;
  // A chart that was opened before may be further on the server.
  return Promise.race([courier.exchange(true), session.attempt && timeout(PATIENCE_MS)]);
}

/** @param {number} [ms] With none, it never ends. */
const timeout = (ms) => new Promise((giveUp) => ms && setTimeout(giveUp, ms));

/** Hear how the server sees the attempt now. @param {Session} session @param {string} path */
export async function refresh(session, path) {
  session.learn(await ask(session.save.slug, path));
}

/** @param {string} slug @param {string} path @param {number} [timeoutMs] */
async function ask(slug, path, timeoutMs) {
  // Opening first would interrupt the attempt that a waiting finish belongs to.
  if (!(await Promise.race([sendFinish(slug), timeout(timeoutMs)]))) throw new ApiError(0, {});
  return postOpening(path, timeoutMs);
}

/** @param {string} slug @param {string} path @param {Flag} flag For a chart that was begun.
 * @param {string[]} [name] */
async function load(slug, path, flag, name) {
  // First, since the player may have changed by the time that the answer comes.
  const save = new Save(slug);
  /** @type {Opening | null} */
  let opening = null;
  let failure;
  let patienceMs = localProgress(slug) ? PATIENCE_MS : undefined;
  if ("offline" in byId("screen").dataset) patienceMs = OFFLINE_PATIENCE_MS;
  try {
    opening = await ask(slug, path, patienceMs);
  } catch (error) {
    failure = error;
  }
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
    return new Session(save, opening ?? chart, { ...progress, name }, journal, opening);
  }
  const mayBeSaved = !opening || opening.reason === "assisted";
  const offline = mayBeSaved ? await import("../offline/saved.js").catch(() => null) : null;
  const saved = await offline?.beginSaved(slug, opening);
  const chart = opening ?? saved?.chart;
  if (!chart) throw failure;
  /** @type {Progress} */
  const progress = { attempt: chart.id, startedAt, flags: [], solved: false, timeMs: null, name };
  return new Session(save, chart, { ...progress, ...saved?.progress }, [], opening);
}
