/** @import { Board } from "./board.js" */

import { make, part } from "../shell/elements.js";

// Sizes of a square, in CSS pixels. A chart is fitted unless that would make it too small to read.
const SMALLEST_FITTED = 30;
const LARGEST_FITTED = 92;
const UNFITTED = matchMedia("(any-pointer: coarse)").matches ? 44 : 34;
const LARGEST = 120;
const BORDER = 4;
/** Past this many squares, a board that scrolls is drawn only where it is in view. */
const MANY_SQUARES = 300;
/** The squares drawn beyond each side of the window. */
const DRAWN_BEYOND = 2;
const SCROLL_REST_MS = 250;

/** The window on a board: fits it, zooms it, pans it, and keeps the selected cell in view. */
export class Viewport {
  panning = false;
  #size = 0;
  #zoomed = false;
  #showsWhole = false;
  #width = 0;
  #height = 0;
  #captionHeight = 0;
  /** @type {number[] | null} The scroll position around which the board is drawn, if not all over. */
  #drawnAt = null;

  /** @param {HTMLElement} root @param {Board} board @param {AbortSignal} signal */
  constructor(root, board, signal) {
    this.root = root;
    this.element = part(root, "viewport");
    this.board = board;
    this.caption = make("p", "rule", board.drawing.caption ?? "");
    this.element.replaceChildren(this.caption);
    const observer = new ResizeObserver(() => {
      this.#refit();
      this.reveal(board.selected);
    });
    observer.observe(this.element, { box: "border-box" });
    signal.addEventListener("abort", () => observer.disconnect());
    this.#listenForScrolls(signal);
    this.#listenForDrags(signal);
    this.#listenForPinches(signal);
  }

  /** The side of a square, in pixels. */
  get size() {
    return this.#size;
  }

  /** Whether the whole board is in view. */
  get fits() {
    return this.#size <= this.#fitted();
  }

  /** Measured first, so that the board is laid out only once. */
  show() {
    this.#refit();
    this.element.append(this.board.element);
  }

  /** A solved board is fitted however small that makes it. @param {boolean} wanted */
  showWhole(wanted) {
    if (wanted === this.#showsWhole) return;
    this.#showsWhole = wanted;
    this.#zoomed = false;
    this.#size = 0;
    this.#refit();
  }

  /** Zoom about a point of the window, by default its centre. @param {number} factor */
  zoom(factor, x = this.#width / 2, y = this.#height / 2) {
    const { element, board } = this;
    const before = this.#size;
    const left = element.scrollLeft + x - board.element.offsetLeft;
    const top = element.scrollTop + y - board.element.offsetTop;
    const wanted = factor > 1 ? Math.ceil(before * factor) : Math.floor(before * factor);
    this.#zoomed = true;
    this.#resize(Math.min(Math.max(wanted, Math.min(this.#fitted(), SMALLEST_FITTED)), LARGEST));
    const scale = this.#size / before;
    element.scrollTo(left * scale - x, top * scale - y + this.#captionHeight);
  }

  /** @param {number} down @param {number} right */
  panBy(down, right) {
    this.element.scrollBy(right * 2 * this.#size, down * 2 * this.#size);
  }

  /** Scroll just enough to show a cell and, where there is room, its neighbours. @param {number} cell */
  reveal(cell) {
    const { places, margin } = this.board.drawing;
    if (this.fits) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const size = this.#size;
    /** @param {number} index @param {number} scroll @param {number} room */
    const nearest = (index, scroll, room) => {
      if (index < margin) return scroll;
      const spare = Math.max(0, Math.min(size, (room - (1 + margin) * size) / 2));
      const start = (index - margin) * size - spare;
      return Math.min(Math.max(scroll, (index + 1) * size + spare + BORDER - room), start);
    };
    const [row, column] = places[cell];
    const left = nearest(column, scrollLeft, clientWidth);
    const top = nearest(row, scrollTop - this.#captionHeight, clientHeight) + this.#captionHeight;
    const isMoved = left !== scrollLeft || top !== scrollTop;
    if (isMoved) this.element.scrollTo(left, top);
    if (isMoved || !this.#drawnAt) this.#drawAroundView();
  }

  #isViewDrawn() {
    const { scrollLeft, scrollTop } = this.element;
    const [left, top] = this.#drawnAt ?? [Infinity, Infinity];
    const strayed = Math.max(Math.abs(scrollLeft - left), Math.abs(scrollTop - top));
    return strayed <= DRAWN_BEYOND * this.#size;
  }

  /** The browser paints nothing outside a clip, yet a screen reader still has every square. */
  #drawAroundView() {
    const { squares } = this.board.drawing;
    if (squares.length * squares[0].length <= MANY_SQUARES || this.fits) return;
    if (this.#isViewDrawn()) return;
    const { scrollLeft, scrollTop } = this.element;
    const beyond = DRAWN_BEYOND * this.#size;
    const [left, top] = [scrollLeft - beyond, scrollTop - this.#captionHeight - beyond];
    const [width, height] = [this.#width + 2 * beyond, this.#height + 2 * beyond];
    this.board.element.style.clipPath = `xywh(${left}px ${top}px ${width}px ${height}px)`;
    this.#drawnAt = [scrollLeft, scrollTop];
  }

  #drawAll() {
    this.board.element.style.clipPath = "";
    this.#drawnAt = null;
  }

  /** A fling outruns the page's script, so all is drawn until it rests. @param {AbortSignal} signal */
  #listenForScrolls(signal) {
    let resting = 0;
    /** @param {Event} event */
    const onScroll = ({ type }) => {
      if (type === "scroll" && this.#isViewDrawn()) return;
      this.#drawAll();
      clearTimeout(resting);
      resting = setTimeout(() => this.#drawAroundView(), SCROLL_REST_MS);
    };
    for (const type of ["scroll", "touchmove", "wheel"]) {
      this.element.addEventListener(type, onScroll, { passive: true, signal });
    }
    addEventListener("beforeprint", () => this.#drawAll(), { signal });
  }

  #fitted() {
    const { squares } = this.board.drawing;
    const across = (this.#width - BORDER) / squares[0].length;
    const down = (this.#height - this.#captionHeight - BORDER) / squares.length;
    return Math.max(4, Math.floor(Math.min(across, down)));
  }

  #refit() {
    this.#width = this.element.offsetWidth;
    this.#height = this.element.offsetHeight;
    this.#captionHeight = this.caption.offsetHeight;
    const fitted = Math.min(this.#fitted(), LARGEST_FITTED);
    if (this.#zoomed) this.#resize(this.#size);
    else if (fitted >= SMALLEST_FITTED || this.#showsWhole) this.#resize(fitted);
    // A board that was fitted keeps its size when a hint takes some of its room.
    else this.#resize(Math.min(this.#size || Infinity, UNFITTED));
  }

  /** @param {number} size */
  #resize(size) {
    if (size !== this.#size) this.element.style.setProperty("--size", `${size}px`);
    this.#size = size;
    this.#drawAll();
    this.element.classList.toggle("is-oversized", !this.fits);
    // Zooming out until the board fits must not take the button from under a finger.
    part(this.root, "zoom").classList.toggle("is-needed", !this.fits || this.#zoomed);
  }

  /** A finger scrolls by itself. A mouse needs Pan mode. @param {AbortSignal} signal */
  #listenForDrags(signal) {
    const { element } = this;
    let [x, y] = [0, 0];
    /** @param {PointerEvent} event */
    const onDown = (event) => {
      if (!this.panning || event.pointerType === "touch") return;
      element.setPointerCapture(event.pointerId);
      [x, y] = [event.clientX + element.scrollLeft, event.clientY + element.scrollTop];
    };
    /** @param {PointerEvent} event */
    const onMove = ({ pointerId, pointerType, clientX, clientY }) => {
      if (pointerType !== "touch" && element.hasPointerCapture(pointerId)) {
        element.scrollTo(x - clientX, y - clientY);
      }
    };
    element.addEventListener("pointerdown", onDown, { signal });
    element.addEventListener("pointermove", onMove, { signal });
  }

  /** @param {AbortSignal} signal */
  #listenForPinches(signal) {
    const { element } = this;
    /** @param {number} factor @param {number} x @param {number} y */
    const zoomAt = (factor, x, y) => {
      const { left, top } = element.getBoundingClientRect();
      this.zoom(factor, x - left, y - top);
    };
    /** @param {TouchEvent} event */
    const spreadOf = ({ touches: [a, b] }) =>
      Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    let sizePerSpread = 0;
    /** @param {TouchEvent} event */
    const onTouch = (event) => {
      if (event.touches.length !== 2) return;
      if (event.cancelable) event.preventDefault();
      if (event.type === "touchstart") sizePerSpread = this.#size / spreadOf(event);
      const [a, b] = event.touches;
      const factor = Math.round(sizePerSpread * spreadOf(event)) / this.#size;
      if (factor !== 1) zoomAt(factor, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
    };
    /** A pinch on a trackpad arrives as Ctrl and the wheel. @param {WheelEvent} event */
    const onWheel = (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoomAt(2 ** (-event.deltaY / 400), event.clientX, event.clientY);
    };
    element.addEventListener("touchstart", onTouch, { passive: false, signal });
    element.addEventListener("touchmove", onTouch, { passive: false, signal });
    element.addEventListener("wheel", onWheel, { passive: false, signal });
  }
}
