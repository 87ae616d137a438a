/** @import { Chart, Drawing, Move } from "./types.js" */

import { make, part, setText } from "../shell/elements.js";
import { gettext, pgettext } from "../shell/gettext.js";
import { prefersReducedMotion } from "../shell/settings.js";
import { formatClock } from "../shell/time.js";
import { Board } from "./board.js";
import { Game } from "./game.js";
import { loadDrawing } from "./games.js";

/**
 * @typedef {{title?: string, moves: Move[], endMs?: number}} Track
 * @typedef {{at: number, caption: string, cells: number[], groups: number[]}} Cue
 */

/** A read-only board that shows a list of timed moves at any moment. */
class TrackBoard {
  #played = 0;

  /** @param {Chart} chart @param {Drawing} drawing @param {Track} track */
  constructor({ kind, rules }, drawing, { title, moves }) {
    this.moves = moves;
    this.board = new Board(kind, drawing, new Game(rules));
    this.board.element.ariaLabel = title ?? gettext("Chart");
    this.board.element.ariaReadOnly = "true";
    const caption = title ? [make("figcaption", "", make("bdi", "", title))] : [];
    this.element = make("figure", "", ...caption, make("div", "fitted", this.board.element));
  }

  /** @param {number} ms @returns {number[]} The cell of the latest move, if there is one. */
  seek(ms) {
    const { board, moves } = this;
    if (this.#played && moves[this.#played - 1][0] > ms) {
      board.show(new Game(board.game.rules));
      this.#played = 0;
    }
    const changed = [];
    while (moves[this.#played]?.[0] <= ms) {
      const [at, cell, entry] = moves[this.#played++];
      changed.push(...board.game.apply([at, [[cell, entry, 0]]]));
    }
    if (changed.length) board.update(changed);
    const { solved } = board.game;
    board.element.classList.toggle("is-solved", solved);
    return this.#played && !solved ? [moves[this.#played - 1][1]] : [];
  }
}

/**
 * Play tracks side by side under one scrubber, in an element that holds `play/playback.html`.
 * @param {HTMLElement} root
 * @param {{chart: Chart, tracks: Track[], cues?: Cue[], autoplay?: boolean}} show
 * @returns {Promise<() => void>} Stops it.
 */
export async function showPlayback(root, { chart, tracks, cues = [], autoplay = false }) {
  const { draw } = await loadDrawing(chart.kind);
  const boards = tracks.map((track) => new TrackBoard(chart, draw(chart), track));
  const endMs = Math.max(
    ...tracks.map(({ moves, endMs = 0 }) => Math.max(endMs, moves.at(-1)?.[0] ?? 0)),
  );
  const toggle = part(root, "toggle");
  const scrubber = /** @type {HTMLInputElement} */ (part(root, "scrubber"));
  const speed = /** @type {HTMLSelectElement} */ (part(root, "speed"));
  let position = 0;
  let frame = 0;

  /** @param {number} ms */
  function seek(ms) {
    position = ms >= endMs - 1 ? endMs : ms;
    const cue = cues.findLast(({ at }) => at <= position);
    for (const each of boards) {
      const latest = each.seek(position);
      each.board.highlight(cue?.cells ?? latest, cue?.groups ?? []);
    }
    if (cue) setText(part(root, "caption"), cue.caption);
    setText(part(root, "position"), formatClock(position));
    scrubber.valueAsNumber = position;
    scrubber.ariaValueText = gettext("%(position)s of %(length)s", {
      position: formatClock(position),
      length: formatClock(endMs),
    });
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    toggle.ariaLabel = pgettext("playback", "Play");
    toggle.classList.remove("is-playing");
  }

  function play() {
    if (position === endMs) seek(0);
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      // A hidden tab gets no frames, and should not skip ahead when it returns.
      seek(position + Math.min(now - last, 500) * Number(speed.value));
      last = now;
      if (position < endMs) frame = requestAnimationFrame(advance);
      else pause();
    };
    frame = requestAnimationFrame(advance);
    toggle.ariaLabel = pgettext("playback", "Pause");
    toggle.classList.add("is-playing");
  }

  const shown = new AbortController();
  toggle.addEventListener("click", () => (frame ? pause() : play()), shown);
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber), shown);
  scrubber.max = `${endMs}`;
  part(root, "tracks").replaceChildren(...boards.map(({ element }) => element));
  seek(0);
  if (autoplay && !prefersReducedMotion()) play();
  return () => {
    pause();
    shown.abort();
  };
}
