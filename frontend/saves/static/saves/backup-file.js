// The file of exported progress. docs/offline.md describes it.

/** @import { Chart, Progress, TimedAction } from "../play/types.js" */
/** @import { Log } from "./finishes.js" */
import { gettext } from "../shell/gettext.js";
import { check, readActions, readClues, readProgress, within, writeClues } from "./format.js";
import { VERSION as SAVE_VERSION } from "./keys.js";

/**
 * @typedef {object} Kept All that a browser keeps of a chart.
 * @property {string} slug
 * @property {Chart} chart
 * @property {Progress} progress
 * @property {TimedAction[]} journal
 * @property {Log | null} finish If the server does not have it yet.
 */

const FORMAT = "summandum-progress";
const VERSION = 1;
/** Twice what a browser's localStorage can hold. */
const LIMIT_MB = 10;
const LONGEST_SIDE = 128;
const HIGHEST_NUMBER = 19;

/** @param {Kept[]} charts */
export function writeBackup(charts) {
  const rows = charts.map(({ slug, chart, progress, journal, finish }) => {
    return { slug, clues: JSON.parse(writeClues(chart)), progress, moves: journal, finish };
  });
  return JSON.stringify({ format: FORMAT, version: VERSION, charts: rows });
}

/**
 * Every chart of the file, or an error that says what is wrong with it.
 * @param {Blob} file @param {string[]} kinds @returns {Promise<Kept[]>}
 */
export async function readBackup(file, kinds) {
  if (file.size > LIMIT_MB * 2 ** 20)
    throw new Error(gettext("A progress file is %(limit)s MB at most.", { limit: LIMIT_MB }));
  const { format, version, charts } = parse(await file.text()) ?? {};
  if (format !== FORMAT) throw new Error(gettext("This is not a file made by Export progress."));
  if (version > VERSION) {
    throw new Error(
      gettext("A newer version of Summandum wrote this file. Reload, and try again."),
    );
  }
  if (version !== VERSION || !Array.isArray(charts)) {
    throw new Error(gettext("The file is damaged: its version or its list of charts is missing."));
  }
  const slugs = new Set();
  return charts.map((row, index) => {
    /** @template T @param {string} field @param {(value: any) => T} reader */
    const read = (field, reader) => {
      try {
        return reader(row[field]);
      } catch {
        const place = { field, number: index + 1, total: charts.length };
        throw new Error(
          gettext(
            "The file is damaged at the “%(field)s” of chart %(number)s of %(total)s.",
            place,
          ),
        );
      }
    };
    const slug = read("slug", (slug) => readSlug(slug, slugs));
    const chart = read("clues", (clues) => readChart(clues, kinds));
    const progress = read("progress", readAttempt);
    const journal = read("moves", (moves) => readActions(JSON.stringify(moves), chart.rules));
    return { slug, chart, progress, journal, finish: read("finish", readFinish) };
  });
}

/** @param {string} text */
function parse(text) {
  if (!text.trim()) throw new Error(gettext("The file is empty."));
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.includes(FORMAT)) return null;
    const cause = /** @type {Error} */ (error).message;
    throw new Error(gettext("The file is cut short or damaged: %(cause)s", { cause }));
  }
}

// A file is held to more than the browser's own saves, since anyone may have written it.

/** @param {string} slug @param {Set<string>} earlier */
function readSlug(slug, earlier) {
  check(slug.match(/^[\w-]{1,100}$/) && !earlier.has(slug));
  earlier.add(slug);
  return slug;
}

/** @param {unknown} clues @param {string[]} kinds */
function readChart(clues, kinds) {
  const chart = readClues(JSON.stringify(clues));
  const { cell_count, low, high, groups } = chart.rules;
  const { size = 0, rows = 0, columns = 0 } = chart.layout;
  check(kinds.includes(chart.kind) && within(cell_count, 1, LONGEST_SIDE ** 2));
  check(within(high, 1, HIGHEST_NUMBER) && within(low, 0, high));
  check([size, rows, columns].every((side) => within(side, 0, LONGEST_SIDE)));
  check(groups.length && groups.every(({ total }) => total === null || within(total, 0, Infinity)));
  return chart;
}

/** @param {object} stated */
function readAttempt(stated) {
  const progress = readProgress(JSON.stringify({ ...stated, version: SAVE_VERSION }));
  check(/^[\da-f-]{36}$/.test(progress.attempt));
  return progress;
}

/** The server judges the moves. @param {Log | null} [log] */
function readFinish(log = null) {
  check(!log || (within(log.elapsed_ms, 0, Infinity) && Array.isArray(log.moves)));
  return log;
}
