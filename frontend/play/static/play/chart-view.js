/** @import { Session } from "./session.js" */
/** @import { Action, Chart, Drawing, Input } from "./types.js" */
import { announce } from "../shell/announce.js";
import { part, setAria, setText } from "../shell/elements.js";
import { gettext, ngettext } from "../shell/gettext.js";
import { getSetting } from "../shell/settings.js";
import { Board } from "./board.js";
import { Pencil } from "./pencil.js";
import { Viewport } from "./viewport.js";

/** A session laid out on the page: its board, keypad and panel. A kind's input works through it. */
export class ChartView {
  /** @type {{onMove?: () => void, accept?: () => void, onClose?: () => void} | null} What the panel shows. */
  panel = null;
  /** @type {Record<string, HTMLElement>} What each move updates, so that none has to search. */
  #parts = {};

  /**
   * @param {HTMLElement} root @param {Session} session @param {(chart: Chart) => Drawing} draw
   * @param {(view: ChartView) => Input} createInput @param {AbortSignal} signal
   */
  constructor(root, session, draw, createInput, signal) {
    this.root = root;
    this.session = session;
    this.draw = draw;
    this.signal = signal;
    const { chart, game } = session;
    this.board = new Board(chart.kind, draw(chart), game, getSetting("errorMarks"));
    this.board.element.setAttribute("aria-labelledby", "chart-title");
    this.board.element.setAttribute("aria-describedby", "board-keys");
    this.board.element.ariaMultiSelectable = "true";
    this.board.select(0);
    this.dock = part(root, "dock");
    for (const name of ["line", "undo", "redo"]) this.#parts[name] = part(this.dock, name);
    this.viewport = new Viewport(root, this.board, signal);
    this.pencil = new Pencil(this);
    this.input = createInput(this);
    this.refresh();
    // Last, because the keypad decides how much room is left.
    this.viewport.show();
    document.addEventListener("settingschange", () => this.redraw(), { signal });
    // Taking over from another tab makes a new view of the same elements.
    signal.addEventListener("abort", () => {
      this.closePanel();
      this.stopPanning();
    });
  }

  get game() {
    return this.session.game;
  }

  /** Make a move, unless in Pan mode. @param {Action} action @returns {boolean} Whether it changed anything. */
  act(action) {
    const { moves } = this.game;
    const earlierMoves = moves.length;
    const cells = this.viewport.panning ? [] : this.session.act(action);
    if (!cells.length) return false;
    // Undo and Redo show where they happened.
    if (typeof action === "string") {
      const { selected, selection } = this.board;
      if (cells.includes(selected)) this.select(selected, selection);
      else this.select(cells[0]);
    }
    this.board.update(cells);
    if (this.panel?.onMove && !this.game.solved) this.panel.onMove();
    else this.closePanel();
    this.refresh();
    const faults = moves.length > earlierMoves ? this.board.faults(cells[0]) : [];
    if (faults.length) announce(faults.join(" "));
    this.reportProgress();
    return true;
  }

  /** @param {number} cell @param {number[]} [others] To select with it. */
  select(cell, others) {
    this.viewport.reveal(cell);
    this.board.select(cell, others);
    this.refresh();
    if (this.board.element.contains(document.activeElement)) this.focus();
  }

  /** Select as the player's own choice of where to write. @param {number} cell @param {number[]} [others] */
  aim(cell, others) {
    this.input.onAim?.(others !== undefined);
    this.select(cell, others);
    this.focus();
  }

  /** @param {number} cell */
  tap(cell) {
    if (!this.panel?.accept || getComputedStyle(this.pencil.keypad).visibility === "visible") {
      return this.input.tap(cell);
    }
    // A player who turns from a hint to the board gets the keypad back before anything is entered.
    this.closePanel();
    this.aim(cell);
  }

  focus() {
    const square = this.board.cells[this.board.selected];
    if (square !== document.activeElement) square.focus({ preventScroll: true });
  }

  /** An arrow key or the D-pad. @param {number} down @param {number} right */
  move(down, right) {
    if (this.viewport.panning) return this.viewport.panBy(down, right);
    this.aim(this.input.neighbour(this.board.selected, down, right));
  }

  togglePan() {
    const panning = !this.viewport.panning;
    this.viewport.panning = panning;
    this.root.classList.toggle("is-panning", panning);
    setAria(part(this.dock, "pan"), "pressed", panning);
    announce(panning ? gettext("Pan mode on") : gettext("Pan mode off"));
    this.refresh();
  }

  /** Before a move that the player has asked for by name, which Pan mode would swallow. */
  stopPanning() {
    if (this.viewport.panning) this.togglePan();
  }

  redraw() {
    this.board.show(this.game, getSetting("errorMarks"));
    this.refresh();
  }

  /** Bring the keypad, the line under it and the tools up to date. */
  refresh() {
    const { dock, game } = this;
    const { line, undo, redo } = this.#parts;
    this.pencil.refresh();
    const ofGame = this.input.refresh();
    const ofMode = this.#describeMode();
    line.classList.toggle("is-mode", !!ofMode);
    for (const at of [0, 1]) setText(line.children[at], (ofMode ?? ofGame)[at] ?? "");
    const { solved } = game;
    setAria(undo, "disabled", solved || !game.canUndo);
    setAria(redo, "disabled", solved || !game.canRedo);
    dock.classList.toggle("is-solved", solved);
    this.board.element.classList.toggle("is-solved", solved);
    this.viewport.showWhole(solved || "showsWhole" in this.root.dataset);
  }

  /** The lines under the keypad, while a number would not simply be entered. */
  #describeMode() {
    const count = this.board.selection.length;
    if (this.viewport.panning) return [gettext("Pan mode: drag, or use the arrow keys.")];
    if (count === 1) return null;
    return [
      ngettext("%(count)s cell selected", "%(count)s cells selected", count),
      gettext("A number is noted in all of them."),
    ];
  }

  reportProgress() {
    const detail = { filled: this.game.filled, total: this.game.rules.cell_count };
    this.root.dispatchEvent(new CustomEvent("chartchange", { bubbles: true, detail }));
  }

  /**
   * Show something in the side panel, or on a phone under the board, until the next move unless it has `onMove`.
   * @param {NonNullable<ChartView["panel"]>} panel @param {...(Node | string)} content
   */
  openPanel(panel, ...content) {
    this.panel?.onClose?.();
    this.panel = panel;
    this.board.highlight([], []);
    part(this.dock, "panel-content").replaceChildren(...content);
    part(this.dock, "panel").hidden = false;
    this.dock.classList.toggle("has-hint", !!panel.accept);
  }

  closePanel() {
    if (!this.panel) return;
    const element = part(this.dock, "panel");
    if (element.contains(document.activeElement)) this.focus();
    part(element, "panel-content").scrollTop = 0;
    element.hidden = true;
    this.dock.classList.remove("has-hint");
    this.panel.onClose?.();
    this.panel = null;
    this.board.highlight([], []);
  }
}
