/** @import { ChartView } from "./chart-view.js" */

import { announce, notify } from "../shell/announce.js";
import { all, make, part, setAria } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { getSetting, setSetting } from "../shell/settings.js";
import { numbersOf } from "./rules.js";

/** What every game writes with: the keypad, notes, erasing and the checkpoint. */
export class Pencil {
  notesMode = false;

  /** @param {ChartView} view */
  constructor(view) {
    this.view = view;
    this.keypad = part(view.dock, "keypad");
    this.notesKey = part(this.keypad, "notes");
    this.numberKeys = numbersOf(view.game.rules).map((number) => {
      const key = make("button", "key number", `${number}`);
      key.dataset.key = `${number}`;
      return key;
    });
    this.keypad.replaceChildren(...this.numberKeys, part(this.keypad, "key-pair"));
    this.keypad.style.setProperty("--keys", `${all(".key", this.keypad).length}`);
  }

  get writesNotes() {
    return this.notesMode || this.view.board.selection.length > 1;
  }

  /** A key of the keypad, by its value. @param {string} key */
  press(key) {
    if (key === "notes") this.toggleNotes();
    else if (key === "erase") this.erase();
    else this.write(Number(key));
  }

  /** Enter a number in the selected cell, or note it in all that are selected.
   * @param {number} number @returns {boolean} Whether that changed anything. */
  write(number, asNote = false) {
    const { view } = this;
    const { game, board, viewport } = view;
    if (viewport.panning || game.solved) return false;
    viewport.reveal(board.selected);
    if (!asNote && !this.writesNotes) return view.act(game.entering(board.selected, number));
    const edits = game.noting(board.selection, number);
    if (!edits.length) notify(gettext("A filled cell takes no notes. Erase it first."));
    return view.act(edits);
  }

  erase() {
    const { game, board, viewport } = this.view;
    if (!viewport.panning) viewport.reveal(board.selected);
    this.view.act(game.entering(board.selection, null));
  }

  toggleNotes() {
    this.notesMode = !this.notesMode;
    announce(this.notesMode ? gettext("Notes on") : gettext("Notes off"));
    this.view.refresh();
  }

  /** Set a checkpoint, or keep all that was entered since. */
  toggleCheckpoint() {
    const { view } = this;
    view.stopPanning();
    if (!view.act(view.game.togglingCheckpoint())) return;
    if (!view.game.checkpoint) announce(gettext("Your entries are kept."));
    else if (getSetting("knowsCheckpoint")) announce(gettext("Checkpoint set."));
    else {
      notify(gettext("Checkpoint set. New entries are tentative until you keep them or go back."));
      setSetting("knowsCheckpoint", true);
    }
    view.focus();
  }

  goBack() {
    const { view } = this;
    const { checkpoint } = view.game;
    if (!checkpoint) return;
    view.stopPanning();
    if (view.act(view.game.restoring(checkpoint))) announce(gettext("Back at the checkpoint."));
    view.focus();
  }

  refresh() {
    const { game, board, root } = this.view;
    const { writesNotes } = this;
    setAria(this.notesKey, "pressed", this.notesMode);
    this.keypad.classList.toggle("in-notes", writesNotes);
    const empty = board.selection.filter((cell) => game.entries[cell] === null);
    const shared = empty.reduce((bits, cell) => bits & game.notes[cell], empty.length ? ~0 : 0);
    for (const key of this.numberKeys) {
      key.classList.toggle("is-noted", writesNotes && !!(shared & (1 << Number(key.dataset.key))));
    }
    root.classList.toggle("has-checkpoint", !!game.checkpoint);
    root.classList.toggle("knows-checkpoint", getSetting("knowsCheckpoint"));
  }
}
