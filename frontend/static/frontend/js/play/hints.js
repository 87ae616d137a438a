/** @import { ApiError } from "../api.js" */
/** @import { Table } from "./table.js" */
/** @import { Edit, Hint } from "./types.js" */
import { post } from "../api.js";
import { announce, notify } from "../site/announce.js";
import { confirmAction } from "../site/dialogs.js";
import { part, setText } from "./elements.js";

/** @type {WeakSet<Table>} */
const waiting = new WeakSet();

/** The first press shows the step and its reason. The second carries it out. @param {Table} table */
export async function giveHint(table) {
  if (table.panel?.accept) return table.panel.accept();
  /** @type {Hint | undefined} */
  const hint = await ask(table, "hint", "Take a hint");
  if (!hint) return;
  const { cell, value, groups, explanation } = hint;
  const accept = () => {
    table.select(cell);
    table.act(table.game.entering(cell, value));
    announce(value === null ? "Erased." : `Entered ${value}.`);
  };
  setText(part(table.root, "accept"), value === null ? "Erase it" : `Enter ${value}`);
  table.select(cell);
  table.openPanel({ accept }, explanation);
  table.board.highlight([cell], groups);
  table.focus();
}

/** Pencil into every empty cell what its own groups still allow, as one move. @param {Table} table */
export async function fillNotes(table) {
  /** @type {{notes: number[][]} | undefined} */
  const answer = await ask(table, "notes", "Fill notes");
  if (!answer) return;
  const edits = answer.notes.map((numbers, cell) => {
    const notes = numbers.reduce((bits, number) => bits | (1 << number), 0);
    return /** @type {Edit} */ ([cell, null, notes]);
  });
  table.act(edits.filter(([cell]) => table.game.entries[cell] === null));
  announce("Notes filled.");
}

/** Warn, then ask the server about the board as it stands.
 * @param {Table} table @param {string} path @param {string} confirm */
async function ask(table, path, confirm) {
  const { session } = table;
  if (table.game.solved || waiting.has(table)) return;
  waiting.add(table);
  try {
    if (session.clock && !session.progress.flags.includes("assisted")) {
      const text = "With this help your time stays local, and cannot go on the leaderboard.";
      if (!(await confirmAction({ title: `${confirm}?`, text, confirm }))) return;
    }
    if (table.viewport.panning) table.togglePan();
    // An answer fits only the entries that it was asked about, and play does not wait for it.
    while (!table.signal.aborted && !table.game.solved) {
      const entries = [...table.game.entries];
      const answer = await post(`attempts/${session.progress.attempt}/${path}/`, { entries });
      session.flag("assisted");
      if (entries.every((entry, cell) => entry === table.game.entries[cell])) return answer;
    }
  } catch (error) {
    notify(/** @type {ApiError} */ (error).message, "error");
  } finally {
    waiting.delete(table);
  }
}
