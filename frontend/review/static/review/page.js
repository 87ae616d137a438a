/** @import { Chart, CellEdit, Drawing, Entry, Hint, Stage } from "../play/types.js" */

import { asDetour, lessonOf } from "../hints/lessons.js";
import { StagePlayer } from "../hints/stage-player.js";
import { Board } from "../play/board.js";
import { Game } from "../play/game.js";
import { loadDrawing } from "../play/games.js";
import { get } from "../shell/api.js";
import { make, part, setAria, setText } from "../shell/elements.js";
import { gettext, ngettext, paragraph } from "../shell/gettext.js";
import { formatClock } from "../shell/time.js";

/**
 * @typedef {object} Moment As in docs/api.md.
 * @property {"wrong_entry" | "stall"} kind
 * @property {number} since_ms
 * @property {number} at_ms
 * @property {number} cell
 * @property {Entry} number
 * @property {Entry[]} entries
 * @property {number[]} wrong
 * @property {Hint | null} step
 * @property {string} idea_name
 * @typedef {Chart & {moments: Moment[], is_thinned: boolean}} Review
 */

/** @param {HTMLElement} root */
export async function mount(root) {
  try {
    /** @type {Review} */
    const review = await get(root.dataset.path ?? "");
    const { draw } = await loadDrawing(review.kind);
    return showReview(root, review, draw(review));
  } catch (error) {
    const cause = error instanceof Error ? error.message : "";
    const text = gettext("The review did not load. %(cause)s", { cause });
    root.replaceChildren(make("p", "notice error", text));
  }
}

/** @param {HTMLElement} root @param {Review} review @param {Drawing} drawing */
function showReview(root, { kind, rules, moments: all, is_thinned }, drawing) {
  const moments = all.flatMap(({ step, ...moment }) => (step ? { step, ...moment } : []));
  if (!moments.length) {
    const flawless = part(root, "flawless");
    flawless.hidden = false;
    return root.replaceChildren(flawless);
  }
  const board = new Board(kind, drawing, new Game(rules), false);
  board.element.ariaLabel = gettext("The board as it was");
  board.element.ariaReadOnly = "true";
  board.element.tabIndex = 0;
  part(root, "window").replaceChildren(board.element);
  const buttons = moments.map(buttonFor);
  part(root, "moments").replaceChildren(...buttons);
  part(root, "thinned").hidden = !is_thinned;
  part(root, "account").hidden = false;
  /** @type {StagePlayer | undefined} */
  let player;

  /** @param {number} index */
  function show(index) {
    const moment = moments[index];
    const { step } = moment;
    const hadFocus = player?.element.contains(document.activeElement);
    player?.close();
    const lesson = lessonOf(kind, step);
    const following = { label: gettext("Next moment"), run: () => show(index + 1) };
    const stages = [recall(moment, drawing), ...step.stages];
    const last = index + 1 < moments.length ? following : undefined;
    const beforeStage = (/** @type {number} */ at) => setEntries(board, moment, at === 0);
    player = new StagePlayer(board, { ...step, stages }, { last, lesson, beforeStage });
    part(root, "stages").replaceChildren(player.element);
    if (hadFocus) part(player.element, "next-stage").focus({ preventScroll: true });
    for (const [at, button] of buttons.entries()) setAria(button, "pressed", at === index);
    const idea = gettext("Simplest step: %(idea)s", { idea: moment.idea_name });
    setText(part(root, "idea"), idea);
    // A copy, since htmx keeps to the address that an element had when it was first seen.
    const drill = /** @type {HTMLElement} */ (part(root, "drill").cloneNode(true));
    drill.hidden = !lesson;
    drill.setAttribute("href", asDetour(`${lesson}drill/`));
    part(root, "drill").replaceWith(drill);
    htmx.process(part(root, "account"));
  }

  for (const [at, button] of buttons.entries()) button.addEventListener("click", () => show(at));
  show(0);
  return () => player?.close();
}

/** The board as it was, or with only the right entries, from which the step goes on.
 * @param {Board} board @param {Moment} moment @param {boolean} isAsItWas */
function setEntries(board, { kind, entries, wrong, cell, number }, isAsItWas) {
  const faults = new Map(wrong.map((at) => [at, entries[at]]));
  if (kind === "wrong_entry") faults.set(cell, number);
  const edits = entries.map((entry, at) => {
    const shown = isAsItWas ? (faults.get(at) ?? entry) : wrong.includes(at) ? null : entry;
    return /** @type {CellEdit} */ ([at, shown, 0]);
  });
  board.show(new Game(board.game.rules, [[0, edits]]));
  for (const at of board.cells.keys()) {
    board.cells[at].classList.toggle("is-broken", isAsItWas && faults.has(at));
  }
}

/** @param {Moment} moment */
function buttonFor({ kind, since_ms, at_ms }) {
  const isStall = kind === "stall";
  const name = isStall
    ? gettext("%(time)s stall", { time: formatClock(at_ms - since_ms) })
    : gettext("A wrong entry");
  const when = gettext("at %(time)s", { time: formatClock(isStall ? since_ms : at_ms) });
  return make("button", "button", make("b", "", name), " ", make("small", "", when));
}

/** What happened, as a stage before the step's own. @param {Moment} moment @param {Drawing} drawing @returns {Stage} */
function recall({ kind, since_ms, at_ms, cell, number, wrong }, drawing) {
  const facts = { time: formatClock(at_ms - since_ms), number: number ?? "" };
  const sentences = [];
  if (kind === "wrong_entry") {
    sentences.push(
      gettext("You entered %(number)s at the mark, and it does not belong there.", facts),
    );
  } else if (number === null) {
    sentences.push(
      gettext("You made no entry for %(time)s, and then erased the one at the mark.", facts),
    );
  } else {
    sentences.push(
      gettext("You made no entry for %(time)s, and then put %(number)s at the mark.", facts),
    );
  }
  if (wrong.length) {
    sentences.push(
      ngettext(
        "%(count)s entry was wrong by then, and the step does without it.",
        "%(count)s entries were wrong by then, and the step does without them.",
        wrong.length,
      ),
    );
  }
  sentences.push(gettext("Go on to see the simplest step that was there."));
  const text = paragraph(...sentences);
  const spoken = `${text} ${gettext("The mark: %(place)s", { place: drawing.describeCell(cell) })}`;
  return { kind: "moment", text, spoken, target: cell };
}
