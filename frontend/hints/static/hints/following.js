// Keeps a hint's stage in view on a board that is larger than its window.

/** @import { Board } from "../play/board.js" */
/** @import { Hint, Stage } from "../play/types.js" */

/** What a stage shows, then less and less of it, down to the one square that matters most.
 * @param {Board} board @param {Hint} hint @param {Stage} stage @returns {HTMLElement[][]} */
export function subjectsOf({ cells, drawing, game }, hint, stage) {
  const { groups = [], candidates = [], shaded = [] } = stage;
  const squares = (/** @type {number[]} */ some) => some.map((cell) => cells[cell]);
  const named = squares([
    ...[stage.kind === "answer" ? hint.cell : (stage.target ?? [])].flat(),
    ...candidates.filter(({ struck }) => struck.length).map(({ cell }) => cell),
    ...(stage.cells ?? []).map(({ cell }) => cell),
  ]);
  const clues = groups.flatMap(({ group }) => drawing.clues[group] ?? []);
  const members = squares(groups.flatMap(({ group }) => game.rules.groups[group].cells));
  const chief = [...named, ...clues, ...members];
  return [
    [...chief, ...squares(shaded)],
    [...named, ...clues],
    [...named, ...clues.slice(0, 1)],
    named,
    chief.slice(0, 1),
  ].filter((some) => some.length);
}

/** The zoom, of at most 1, at which each stage fits the board's window. @param {Board} board @param {Hint} hint */
export function scaleToShow(board, hint) {
  const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (board.element.parentElement);
  const scales = hint.stages.flatMap((stage) => {
    const [whole] = subjectsOf(board, hint, stage);
    if (!whole) return [];
    const [[left, right], [top, bottom]] = [
      extent(whole, "left", "right"),
      extent(whole, "top", "bottom"),
    ];
    return [clientWidth / (right - left), clientHeight / (bottom - top)];
  });
  return Math.min(1, ...scales);
}

/** Scroll to the most that fits, unless it is in view. @param {Board} board @param {HTMLElement[][]} subjects */
export function follow(board, subjects) {
  const window = board.element.parentElement;
  if (!window) return;
  const { margin, squares } = board.drawing;
  const edge = margin * squares[0][0].offsetWidth;
  const { left, top } = window.getBoundingClientRect();
  const across = subjects.map((some) => extent(scrolling(some, 1), "left", "right"));
  const down = subjects.map((some) => extent(scrolling(some, 0), "top", "bottom"));
  window.scrollBy(
    shortfall(across, left + edge, window.clientWidth - edge),
    shortfall(down, top + edge, window.clientHeight - edge),
  );

  /** Without those that stay in view as the rest scrolls. @param {HTMLElement[]} some @param {number} axis */
  function scrolling(some, axis) {
    const stays = axis ? squares.flatMap((row) => row.slice(0, margin)) : squares.slice(0, margin);
    const staying = new Set(stays.flat());
    return some.filter((square) => !staying.has(square));
  }
}

/** @param {HTMLElement[]} squares @param {"left" | "top"} from @param {"right" | "bottom"} to */
function extent(squares, from, to) {
  const boxes = squares.map((square) => square.getBoundingClientRect());
  return [Math.min(...boxes.map((box) => box[from])), Math.max(...boxes.map((box) => box[to]))];
}

/** How far to scroll, to centre the first extent that fits.
 * @param {number[][]} extents @param {number} start @param {number} room */
function shortfall(extents, start, room) {
  const [from, to] = extents.find(([from, to]) => to - from <= room) ?? [start, start];
  return from >= start && to <= start + room ? 0 : (from + to - room) / 2 - start;
}
