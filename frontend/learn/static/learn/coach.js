/** @import { Chart, Drawing, Hint, Input, Stage } from "../play/types.js" */
/** @import { Exercise } from "./position.js" */

import { Picture } from "../hints/picture.js";
import { illustrate, StagePlayer } from "../hints/stage-player.js";
import { ChartView } from "../play/chart-view.js";
import { viewCommands } from "../play/commands.js";
import { listen } from "../play/controls.js";
import { loadDrawing, loadInput } from "../play/games.js";
import { announce } from "../shell/announce.js";
import { make, part, setText } from "../shell/elements.js";
import { gettext, paragraph } from "../shell/gettext.js";
import { prefersReducedMotion } from "../shell/settings.js";
import { isDirection } from "../shell/spatial.js";
import { Position } from "./position.js";

const SHAKE = { translate: ["0", "-8%", "8%", "-8%", "0"] };

/**
 * Runs a script on a page's chart until the page is left. A promise that waits for the player is
 * then never settled, which ends the script.
 * @param {HTMLElement} root @param {(lay: (exercise: Exercise) => Coach, left: AbortSignal) => unknown} script
 */
export async function runScript(root, script) {
  const kind = root.dataset.kind ?? "";
  const [{ draw }, { createInput }] = await Promise.all([loadDrawing(kind), loadInput(kind)]);
  const page = new AbortController();
  let laid = new AbortController();
  script((exercise) => {
    laid.abort();
    laid = new AbortController();
    return new Coach(root, exercise, draw, createInput, laid.signal);
  }, page.signal);
  return () => {
    page.abort();
    laid.abort();
  };
}

/** One exercise: explains it, waits for a right entry, and answers wrong ones. */
class Coach {
  /** @type {Stage | null} What is being asked, with its picture. */
  #task = null;
  /** @type {StagePlayer | null} */ #reading = null;
  /** @type {(cell: number) => void} */ #onRight = () => {};
  #carryOn = () => {};

  /**
   * @param {HTMLElement} root @param {Exercise} exercise @param {(chart: Chart) => Drawing} draw
   * @param {(view: ChartView) => Input} createInput @param {AbortSignal} signal
   */
  constructor(root, exercise, draw, createInput, signal) {
    this.root = root;
    this.exercise = exercise;
    this.position = new Position(exercise, () => this.#correct(gettext("That one is filled.")));
    this.view = new ChartView(root, /** @type {any} */ (this.position), draw, createInput, signal);
    const { view } = this;
    this.picture = new Picture(view.board);
    for (const [cell, square] of view.board.cells.entries()) {
      square.classList.toggle("is-given", !!exercise.hint && exercise.entries[cell] !== null);
    }
    view.select(exercise.entries.indexOf(null));
    listen(view, {
      ...viewCommands(view),
      hint: () => this.#hint(),
      carryOn: () => this.#carryOn(),
    });
    root.addEventListener("chartchange", () => queueMicrotask(() => this.#judge()), { signal });
    addEventListener("padinput", (event) => this.#leaveToPage(event), { capture: true, signal });
    signal.addEventListener("abort", () => this.#reading?.close());
    root.classList.add("is-ready");
  }

  /** Have the player step through these. @param {Stage[]} stages @returns {Promise<void>} */
  read(stages) {
    return new Promise((run) => {
      const hint = /** @type {Hint} */ ({ value: 0, ...this.exercise.hint, stages });
      const last = { label: gettext("Your move"), run };
      this.#reading = new StagePlayer(this.view.board, hint, { last });
      this.#show(this.#reading.element, "");
      announce(stages[0].spoken);
      part(this.root, "next-stage").focus();
    });
  }

  /** @param {Stage} task @returns {Promise<number>} The cell that was rightly filled. */
  ask(task) {
    this.#reading?.close();
    this.#reading = null;
    this.#task = task;
    this.position.isOpen = true;
    this.#show(make("div", "stages", illustrate(task)), "");
    this.picture.draw(task);
    const { describeCell } = this.view.board.drawing;
    const places = (task.cells ?? []).map(({ cell, mark }) => `${mark}: ${describeCell(cell)}`);
    announce([task.spoken, ...places].join(" "));
    this.view.focus();
    return new Promise((resolve) => {
      this.#onRight = resolve;
    });
  }

  /** Ask for any entry. @param {boolean} saysWhere Whether to give the hint's first stage. */
  askForIdea(saysWhere) {
    const [look] = /** @type {Hint} */ (this.exercise.hint).stages;
    const task = gettext("Use “%(idea)s” to find a number, and enter it.", {
      idea: this.root.dataset.title ?? "",
    });
    if (!saysWhere) return this.ask(plainStage(task));
    return this.ask({
      ...look,
      text: paragraph(look.text, task),
      spoken: paragraph(look.spoken, task),
    });
  }

  /** Ask for the hint's own cell, on the picture of its last link.
   * @param {boolean} tellsLink Whether that link is still to be read. */
  askForAnswer(tellsLink) {
    const { cell, stages } = /** @type {Hint} */ (this.exercise.hint);
    const [link, { cells = [] }] = stages.slice(-2);
    const question = gettext("So what goes in %(letter)s? Enter it.", { letter: cells[0].mark });
    const [text, spoken] = [link.text, link.spoken].map((words) =>
      tellsLink ? paragraph(words, question) : question,
    );
    const others = (link.cells ?? []).filter((named) => named.cell !== cell);
    this.view.aim(cell);
    return this.ask({ ...link, cells: [...cells, ...others], text, spoken });
  }

  /** @param {number} cell That was filled. @returns {Promise<void>} Once the player goes on. */
  praise(cell) {
    const { hint, solution } = this.exercise;
    const number = solution[cell];
    const text =
      cell === hint?.cell
        ? gettext("%(number)s is the only number that fits there.", { number })
        : gettext("%(number)s goes there. Explain shows the idea at work in another place.", {
            number,
          });
    this.#tell(gettext("Right."), text, "carry-on");
    return new Promise((resolve) => {
      this.#carryOn = resolve;
    });
  }

  /** Offer the page's ways on. @param {string} title @param {string} text */
  conclude(title, text) {
    this.#tell(title, text, "ending");
  }

  /** @param {string} text How far the player is. */
  count(text) {
    setText(part(this.root, "tally"), text);
  }

  /** @param {string} title @param {string} text @param {string} actions */
  #tell(title, text, actions) {
    const words = make("div", "stages", make("strong", "", title), make("p", "", text));
    this.#show(words, "right", actions);
    announce(`${title} ${text}`);
    /** @type {HTMLElement} */ (part(this.root, actions).lastElementChild).focus();
  }

  /** @param {HTMLElement} words @param {string} tone @param {string} [actions] The part to show. */
  #show(words, tone, actions) {
    const { root } = this;
    part(root, "words").replaceChildren(words);
    part(root, "coach").dataset.tone = tone;
    for (const name of ["carry-on", "ending"]) part(root, name).hidden = name !== actions;
    root.classList.toggle("is-listening", !this.position.isOpen);
  }

  /** With no move to make, a controller works the buttons as on any page. @param {Event} event */
  #leaveToPage(event) {
    const input = /** @type {CustomEvent<string>} */ (event).detail;
    if (!this.position.isOpen && (input === "a" || isDirection(input))) event.stopPropagation();
  }

  #judge() {
    const { view, position } = this;
    if (!position.isOpen) return;
    const cell = position.entered;
    const number = view.game.entries[cell];
    // A move redraws its cell, and with it goes that part of the picture.
    if (cell < 0) return this.picture.draw(this.#task ?? {});
    if (number === this.exercise.solution[cell]) {
      position.isOpen = false;
      this.picture.clear();
      if (this.exercise.hint) view.board.cells[cell].classList.add("is-found");
      return this.#onRight(cell);
    }
    const [fault] = view.board.faults(cell);
    view.act("undo");
    if (!prefersReducedMotion()) view.board.cells[cell].animate(SHAKE, 300);
    const values = { number: `${number}`, fault };
    this.#correct(
      fault
        ? gettext("Not %(number)s. %(fault)s", values)
        : gettext("%(number)s does not go there.", values),
    );
  }

  /** The task stays in sight. @param {string} text */
  #correct(text) {
    if (!this.#task) return;
    this.#show(make("div", "stages", make("strong", "", text), illustrate(this.#task)), "wrong");
    announce(text);
  }

  #hint() {
    const { view, position } = this;
    const { hint } = this.exercise;
    if (view.panel?.accept) return view.panel.accept();
    if (!hint || this.#reading) return;
    const answer = this.#onRight;
    const last = position.isOpen
      ? { label: gettext("Your move"), run: () => this.askForAnswer(false).then(answer) }
      : { label: gettext("Next"), run: () => this.#carryOn() };
    const run = () => {
      view.closePanel();
      last.run();
    };
    this.picture.clear();
    const player = new StagePlayer(view.board, hint, { last: { ...last, run } });
    const onClose = () => {
      player.close();
      if (position.isOpen) this.picture.draw(this.#task ?? {});
    };
    view.openPanel({ accept: () => player.next(), onClose }, player.element);
    player.show(0);
    part(player.element, "next-stage").focus();
  }
}

/** Words with no picture. @param {string} text @returns {Stage} */
export function plainStage(text) {
  return { kind: "idea", text, spoken: text };
}
