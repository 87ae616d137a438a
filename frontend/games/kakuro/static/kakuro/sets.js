/** @import { Game } from "../play/game.js" */
/** @import { ChartView } from "../play/chart-view.js" */

import { numbersOf } from "../play/rules.js";
import { all, make, part, setAria, setText } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { getSetting, setSetting } from "../shell/settings.js";
import { nameRun } from "./drawing.js";

/** Where the page has a side panel. Its sets take no room from the board, so they begin shown. */
const HAS_SIDE_PANEL = matchMedia("(width >= 56rem) and (height > 30rem)");

/** The digit sets of the selected cell's runs. A run's mark "sets" has a bit for each one struck. */
export class DockedSets {
  /** @type {Map<HTMLElement, string>} What each list shows. */ #shown = new Map();

  /** @param {ChartView} view */
  constructor(view) {
    this.view = view;
    this.element = part(view.dock, "sets");
    this.tool = part(view.dock, "sets-tool");
    this.lists = all(".run", this.element);
    const { signal } = view;
    this.element.addEventListener("click", (event) => this.#strike(event), { signal });
    HAS_SIDE_PANEL.addEventListener("change", () => this.refresh(), { signal });
  }

  get isShown() {
    return getSetting("digitSets") ?? HAS_SIDE_PANEL.matches;
  }

  /** @param {boolean} wanted */
  show(wanted) {
    this.view.closePanel();
    if (wanted !== this.isShown) setSetting("digitSets", wanted);
  }

  refresh() {
    const { isShown, view } = this;
    this.element.toggleAttribute("hidden", !isShown);
    setAria(this.tool, "pressed", isShown);
    if (!isShown) return;
    const runs = view.game.groupsOf[view.board.selected];
    for (const [at, list] of this.lists.entries()) this.#draw(list, runs[at]);
  }

  /** Buttons are kept and relabelled, so the focus stays and a move costs little.
   * @param {HTMLElement} list @param {number | undefined} run */
  #draw(list, run) {
    list.toggleAttribute("hidden", run === undefined);
    if (run === undefined) return;
    const { game, session } = this.view;
    const { total, cells } = game.rules.groups[run];
    const [name, row] = list.children;
    const allowed = cells.map((cell) => allowedIn(game, cell));
    const state = JSON.stringify([run, allowed, game.mark("sets", run)]);
    if (state === this.#shown.get(list)) return;
    this.#shown.set(list, state);
    const sets = digitSets(total ?? 0, cells.length);
    setText(name, nameRun(session.chart, run));
    while (row.children.length < sets.length) row.append(make("button", "set"));
    while (row.children.length > sets.length) row.lastElementChild?.remove();
    sets.forEach((set, index) => {
      const button = row.children[index];
      const isPossible = fits(allowed, set);
      const digits = set.join(" ");
      setText(button, digits);
      button.classList.toggle("is-ruled-out", !isPossible);
      setAria(button, "label", isPossible ? digits : gettext("%(digits)s, ruled out", { digits }));
      setAria(button, "pressed", !!(game.mark("sets", run) & (1 << index)));
    });
  }

  /** @param {MouseEvent} event */
  #strike({ target }) {
    const { view, lists } = this;
    const button = /** @type {Element} */ (target).closest(".set");
    if (!button?.parentNode) return;
    const at = lists.findIndex((list) => list.contains(button));
    const run = view.game.groupsOf[view.board.selected][at];
    const bit = 1 << [...button.parentNode.children].indexOf(button);
    view.stopPanning();
    view.act([["sets", run, view.game.mark("sets", run) ^ bit]]);
  }
}

/** Every set of different digits, none below `lowest`, that makes the total.
 * @param {number} total @param {number} count @returns {number[][]} */
function digitSets(total, count, lowest = 1) {
  if (!count) return total ? [] : [[]];
  if (lowest > 9 || total < lowest * count) return [];
  const withLowest = digitSets(total - lowest, count - 1, lowest + 1);
  return [...withLowest.map((rest) => [lowest, ...rest]), ...digitSets(total, count, lowest + 1)];
}

/** A cell's entry, or else those of its notes, or of all digits, that its runs do not hold yet.
 * @param {Game} game @param {number} cell */
function allowedIn(game, cell) {
  const entry = game.entries[cell];
  if (entry !== null) return [entry];
  const taken = game.groupsOf[cell].flatMap((run) => game.verdict(run).numbers);
  const noted = game.notes[cell] || ~0;
  return numbersOf(game.rules).filter((digit) => noted & (1 << digit) && !taken.includes(digit));
}

/** Whether the digits can be dealt to the cells.
 * @param {number[][]} allowed For each cell. @param {number[]} digits */
function fits(allowed, digits) {
  const options = allowed.map((own) => digits.filter((digit) => own.includes(digit)));
  // The sets of digits, as bits, that the cells so far can use up.
  let dealt = [0];
  for (const choices of options) {
    const next = dealt.flatMap((used) =>
      choices.filter((digit) => !(used & (1 << digit))).map((digit) => used | (1 << digit)),
    );
    dealt = [...new Set(next)];
  }
  return dealt.length > 0;
}
