/** @import { ChartView } from "./chart-view.js" */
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

/** @type {WeakSet<ChartView>} */
const waiting = new WeakSet();

/** The first press opens a hint. Each later one steps on, and the last carries it out. @param {ChartView} view */
export async function giveHint(view) {
  if (view.panel?.accept) return view.panel.accept();
  const question = { title: gettext("Take a hint?"), confirm: gettext("Take a hint") };
  /** @type {Hint | undefined} */
  const hint = await ask(view, question, (entries) => fetchHint(view, entries));
  if (hint) showHint(view, hint);
}

/** @param {ChartView} view @param {Hint} hint */
function showHint(view, hint) {
  const { board, viewport } = view;
  const { cell, value } = hint;
  const label =
    value === null ? gettext("Erase it") : gettext("Enter %(number)s", { number: value });
  const run = () => {
    view.stopPanning();
    view.select(cell);
    view.act(view.game.entering(cell, value));
    announce(
      value === null ? gettext("Erased.") : gettext("Entered %(number)s.", { number: value }),
    );
  };
  view.closePanel();
  const { size, fits } = viewport;
  const lesson = navigator.onLine ? lessonOf(view.session.chart.kind, hint) : undefined;
  const player = new StagePlayer(board, hint, { last: { label, run }, lesson });
  const onClose = () => {
    player.close();
    if (!fits) viewport.zoom(size / viewport.size);
  };
  view.openPanel({ accept: () => player.next(), onClose }, player.element);
  // A large chart is shown smaller while a hint needs more of it than its window holds.
  if (!fits) viewport.zoom(scaleToShow(board, hint));
  player.show(0);
  view.focus();
}

/** Pencil into every empty cell what its own groups still allow, as one move. @param {ChartView} view */
export async function fillNotes(view) {
  const question = { title: gettext("Fill notes?"), confirm: gettext("Fill notes") };
  /** @type {{notes: number[][]} | undefined} */
  const answer = await ask(view, question, (entries) => postForHelp(view, "notes", entries));
  if (!answer) return;
  const edits = answer.notes.map((numbers, cell) => {
    const notes = numbers.reduce((bits, number) => bits | (1 << number), 0);
    return /** @type {CellEdit} */ ([cell, null, notes]);
  });
  view.act(edits.filter(([cell]) => view.game.entries[cell] === null));
  announce(gettext("Notes filled."));
}

/** @param {ChartView} view @param {string} path @param {Entry[]} entries @param {number} [timeoutMs] */
function postForHelp({ session }, path, entries, timeoutMs) {
  return post(`attempts/${session.progress.attempt}/${path}/`, { entries }, timeoutMs);
}

/** The server's, which starts from the player's own entries, else one from the saved steps.
 * @param {ChartView} view @param {Entry[]} entries @returns {Promise<Hint | undefined>} */
async function fetchHint(view, entries) {
  // First, since a hint that cannot be shown must not cost the ranked time.
  await loadStageStyles().catch(() => {
    throw new Error(gettext("That needs a connection. The chart plays on without one."));
  });
  const saved = await savedChart(view.session.save.slug);
  try {
    return await postForHelp(view, "hint", entries, saved ? PATIENCE_MS : undefined);
  } catch (error) {
    if (saved) return savedHint(saved, entries, part(view.dock, "panel").dataset.spareHints ?? "");
    const { status } = /** @type {ApiError} */ (error);
    if (status && status < 502) throw error;
    const detail = gettext(
      "The site cannot be reached. Hints work offline only on a shelf that was saved for offline.",
    );
    throw new ApiError(status, { detail });
  }
}

/** Warn, then ask about the board as it stands.
 * @param {ChartView} view @param {{title: string, confirm: string}} question
 * @param {(entries: Entry[]) => Promise<any>} advise */
async function ask(view, question, advise) {
  const { session } = view;
  if (view.game.solved || waiting.has(view)) return;
  waiting.add(view);
  try {
    const isFirst = session.clock && !session.progress.flags.includes("assisted");
    if (isFirst && !("neverRanked" in view.root.dataset)) {
      const text =
        view.root.dataset.aboutHints ??
        gettext("With this help your solve is not ranked, and cannot go on the leaderboard.");
      if (!(await confirmAction({ ...question, text }))) return;
    }
    // An answer fits only the entries that it was asked about, and play does not wait for it.
    while (!view.signal.aborted && !view.game.solved) {
      const entries = [...view.game.entries];
      const answer = await advise(entries);
      session.flag("assisted");
      // The same session may by now be in another view, which a move here would not redraw.
      if (view.signal.aborted) return;
      view.stopPanning();
      if (entries.every((entry, cell) => entry === view.game.entries[cell])) return answer;
    }
  } catch (error) {
    notify(/** @type {ApiError} */ (error).message, "error");
  } finally {
    waiting.delete(view);
  }
}
