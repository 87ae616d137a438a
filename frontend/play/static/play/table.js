/** @import { Session } from "./session.js" */
/** @import { Action, Chart, Drawing, Input } from "./types.js" */
import { announce } from "../shell/announce.js";
import { part, setAria, setText } from "../shell/elements.js";
import { getSetting } from "../shell/settings.js";
import { Board } from "./board.js";
import { Viewport } from "./viewport.js";

/** A session laid out on the page: its board, keypad and panel. A kind's input works through it. */
export class Table {
  /** @type {{onMove?: () => void, accept?: () => void} | null} What the panel shows. */
  panel = null;

  /**
   * @param {HTMLElement} root @param {Session} session @param {(chart: Chart) => Drawing} draw
   * @param {(table: Table) => Input} createInput @param {AbortSignal} signal
   */
  constructor(root, session, draw, createInput, signal) {
    this.root = root;
    this.session = session;
    this.draw = draw;
    this.signal = signal;
    const { chart, game } = session;
    this.board = new Board(chart.kind, draw(chart), game, getSetting("errorMarks"));
    this.board.element.setAttribute("aria-labelledby", "chart-title");
    this.board.select(0);
    this.dock = part(root, "dock");
    this.input = createInput(this);
    this.refresh();
    // Last, because the keypad decides how much room is left.
    this.viewport = new Viewport(part(root, "viewport"), this.board, signal);
    document.addEventListener("settingschange", () => this.redraw(), { signal });
    // Taking over from another tab lays a new table on the same elements.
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
    const cells = this.viewport.panning ? [] : this.session.act(action);
    if (!cells.length) return false;
    // Undo and Redo show where they happened.
    if (typeof action === "string") this.select(cells[0]);
    this.board.update(cells);
    if (this.panel?.onMove && !this.game.solved) this.panel.onMove();
    else this.closePanel();
    this.refresh();
    const faults = this.board.faults(cells[0]);
    if (faults.length) announce(`${faults.join(". ")}.`);
    this.reportProgress();
    return true;
  }

  /** @param {number} cell */
  select(cell) {
    this.viewport.reveal(cell);
    this.board.select(cell);
    this.refresh();
    if (this.board.element.contains(document.activeElement)) this.focus();
  }

  /** @param {number} cell */
  tap(cell) {
    const keypad = part(this.dock, "keypad");
    if (!this.panel?.accept || getComputedStyle(keypad).visibility === "visible") {
      return this.input.tap(cell);
    }
    // A player who turns from a hint to the board gets the keypad back before anything is entered.
    this.closePanel();
    this.select(cell);
  }

  /** Show where a hint applies, and the clues that it rests on. @param {number} cell @param {number[]} groups */
  pointAt(cell, groups) {
    const clues = groups.map((group) => this.board.drawing.clues[group]);
    clues.find(Boolean)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.select(cell);
    this.board.highlight([cell], groups);
    this.focus();
  }

  focus() {
    this.board.cells[this.board.selected].focus({ preventScroll: true });
  }

  /** An arrow key or the D-pad. @param {number} down @param {number} right */
  move(down, right) {
    if (this.viewport.panning) return this.viewport.panBy(down, right);
    this.select(this.input.neighbour(this.board.selected, down, right));
    this.focus();
  }

  togglePan() {
    const panning = !this.viewport.panning;
    this.viewport.panning = panning;
    this.root.classList.toggle("is-panning", panning);
    setAria(part(this.dock, "pan"), "pressed", panning);
    announce(panning ? "Pan mode on" : "Pan mode off");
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
    const line = this.input.refresh();
    const panning = this.viewport?.panning;
    setText(part(dock, "line"), panning ? "Pan mode: drag, or use the arrow keys." : line);
    const { solved } = game;
    setAria(part(dock, "undo"), "disabled", solved || !game.canUndo);
    setAria(part(dock, "redo"), "disabled", solved || !game.canRedo);
    for (const element of [this.board.element, dock]) element.classList.toggle("is-solved", solved);
  }

  reportProgress() {
    const detail = { filled: this.game.filled, total: this.game.rules.cell_count };
    this.root.dispatchEvent(new CustomEvent("chartchange", { bubbles: true, detail }));
  }

  /**
   * Show something between the board and the keypad, until the next move unless it has `onMove`.
   * @param {NonNullable<Table["panel"]>} panel @param {...(Node | string)} content
   */
  openPanel(panel, ...content) {
    this.panel = panel;
    this.board.highlight([], []);
    part(this.dock, "panel-content").replaceChildren(...content);
    part(this.dock, "accept").hidden = !panel.accept;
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
    this.panel = null;
    this.board.highlight([], []);
  }
}
