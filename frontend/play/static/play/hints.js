/** @import { Table } from "./table.js" */
/** @import { CellEdit, Entry, Hint } from "./types.js" */

import { scaleToShow } from "../hints/following.js";
import { lessonOf } from "../hints/lessons.js";
import { loadStageStyles, StagePlayer } from "../hints/stage-player.js";
import { savedHint } from "../offline/hints.js";
import { savedChart } from "../offline/saved.js";
import { announce, notify } from "../shell/announce.js";
import { ApiError, post } from "../shell/api.js";
import { confirmAction } from "../shell/dialogs.js";
import { part } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";

/** How long the server has to give a hint where saved steps can give one too. */
const PATIENCE_MS = 2000;

/** @type {WeakSet<Table>} */
const waiting = new WeakSet();

/** The first press opens a hint. Each later one steps on, and the last carries it out. @param {Table} table */
export async function giveHint(table) {
  if (table.panel?.accept) return table.panel.accept();
  const question = { title: gettext("Take a hint?"), confirm: gettext("Take a hint") };
  /** @type {Hint | undefined} */
  const hint = await ask(table, question, (entries) => fetchHint(table, entries));
  if (hint) showHint(table, hint);
}

/** @param {Table} table @param {Hint} hint */
function showHint(table, hint) {
  const { board, viewport } = table;
  const { cell, value } = hint;
  const label =
    value === null ? gettext("Erase it") : gettext("Enter %(number)s", { number: value });
  const run = () => {
    table.stopPanning();
    table.select(cell);
    table.act(table.game.entering(cell, value));
    announce(
      value === null ? gettext("Erased.") : gettext("Entered %(number)s.", { number: value }),
    );
  };
  table.closePanel();
  const { size, fits } = viewport;
  const lesson = navigator.onLine ? lessonOf(table.session.chart.kind, hint) : undefined;
  const player = new StagePlayer(board, hint, { last: { label, run }, lesson });
  const onClose = () => {
    player.close();
    if (!fits) viewport.zoom(size / viewport.size);
  };
  table.openPanel({ accept: () => player.next(), onClose }, player.element);
  // A large chart is shown smaller while a hint needs more of it than its window holds.
  if (!fits) viewport.zoom(scaleToShow(board, hint));
  player.show(0);
  table.focus();
}

/** Pencil into every empty cell what its own groups still allow, as one move. @param {Table} table */
export async function fillNotes(table) {
  const question = { title: gettext("Fill notes?"), confirm: gettext("Fill notes") };
  /** @type {{notes: number[][]} | undefined} */
  const answer = await ask(table, question, (entries) => postForHelp(table, "notes", entries));
  if (!answer) return;
  const edits = answer.notes.map((numbers, cell) => {
    const notes = numbers.reduce((bits, number) => bits | (1 << number), 0);
    return /** @type {CellEdit} */ ([cell, null, notes]);
  });
  table.act(edits.filter(([cell]) => table.game.entries[cell] === null));
  announce(gettext("Notes filled."));
}

/** @param {Table} table @param {string} path @param {Entry[]} entries @param {number} [timeoutMs] */
function postForHelp({ session }, path, entries, timeoutMs) {
  return post(`attempts/${session.progress.attempt}/${path}/`, { entries }, timeoutMs);
}

/** The server's, which starts from the player's own entries, else one from the saved steps.
 * @param {Table} table @param {Entry[]} entries @returns {Promise<Hint | undefined>} */
async function fetchHint(table, entries) {
  // First, since a hint that cannot be shown must not cost the ranked time.
  await loadStageStyles().catch(() => {
    throw new Error(gettext("That needs a connection. The chart plays on without one."));
  });
  const saved = await savedChart(table.session.save.slug);
  try {
    return await postForHelp(table, "hint", entries, saved ? PATIENCE_MS : undefined);
  } catch (error) {
    if (saved) return savedHint(saved, entries, part(table.dock, "panel").dataset.spareHints ?? "");
    const { status } = /** @type {ApiError} */ (error);
    if (status && status < 502) throw error;
    const detail = gettext(
      "The server cannot be reached. Hints work offline only on a shelf that was saved for offline.",
    );
    throw new ApiError(status, { detail });
  }
}

/** Warn, then ask about the board as it stands.
 * @param {Table} table @param {{title: string, confirm: string}} question
 * @param {(entries: Entry[]) => Promise<any>} advise */
async function ask(table, question, advise) {
  const { session } = table;
  if (table.game.solved || waiting.has(table)) return;
  waiting.add(table);
  try {
    const isFirst = session.clock && !session.progress.flags.includes("assisted");
    if (isFirst && !("neverRanked" in table.root.dataset)) {
      const text =
        table.root.dataset.aboutHints ??
        gettext("With this help your solve is not ranked, and cannot go on the leaderboard.");
      if (!(await confirmAction({ ...question, text }))) return;
    }
    // An answer fits only the entries that it was asked about, and play does not wait for it.
    while (!table.signal.aborted && !table.game.solved) {
      const entries = [...table.game.entries];
      const answer = await advise(entries);
      session.flag("assisted");
      // The same session may by now be on another table, which a move here would not redraw.
      if (table.signal.aborted) return;
      table.stopPanning();
      if (entries.every((entry, cell) => entry === table.game.entries[cell])) return answer;
    }
  } catch (error) {
    notify(/** @type {ApiError} */ (error).message, "error");
  } finally {
    waiting.delete(table);
  }
}
