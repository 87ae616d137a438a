// Cards change places by dragging or by keys, and each move is saved at once.

import { post } from "./post.js";

const SCROLL_ZONE = 70;
const SCROLL_STEP = 14;

/** Each series of charts keeps its numbers, in the cards' new order. @param {Element} list */
function renumber(list) {
  const labels = [...list.querySelectorAll("[data-series]")];
  for (const name of new Set(labels.map((label) => label.getAttribute("data-series")))) {
    const series = labels.filter((label) => label.getAttribute("data-series") === name);
    const first = Math.min(...series.map((label) => Number(label.textContent)));
    for (const [at, label] of series.entries()) label.textContent = String(first + at);
  }
}

/** @param {HTMLOListElement} list */
function makeSortable(list) {
  const status = /** @type {HTMLElement} */ (document.getElementById("sorted"));
  /** @param {Element} card */
  const indexOf = (card) => [...list.children].indexOf(card);
  let saving = Promise.resolve();
  let unsaved = 0;
  let hasFailed = false;

  /**
   * The other cards step past it, so that it keeps the focus and the pointer.
   * @param {HTMLElement} card
   * @param {number} index
   */
  function put(card, index) {
    const cards = [...list.children];
    const from = indexOf(card);
    if (index === from) return;
    if (index < from) card.after(...cards.slice(Math.max(index, 0), from));
    else card.before(...cards.slice(from + 1, index + 1));
    renumber(list);
  }

  /** @param {HTMLElement} card */
  function save(card) {
    const place = String(list.start + indexOf(card));
    const fields = Object.entries({ id: card.dataset.id ?? "", place });
    unsaved += 1;
    // One after another, since each place counts on the moves before it.
    saving = saving.then(async () => {
      try {
        if (!hasFailed) await post(list.dataset.put ?? "", fields);
      } catch {
        hasFailed = true;
      }
      unsaved -= 1;
      if (hasFailed) {
        status.className = "notice error";
        status.textContent = "The new order was not saved. Reload the page and try again.";
      } else if (!unsaved) status.textContent = `Saved at place ${place}.`;
    });
  }

  /**
   * @param {HTMLElement} card
   * @param {PointerEvent} pointer
   */
  function drag(card, pointer) {
    const from = indexOf(card);
    const listening = new AbortController();
    const { signal } = listening;

    function follow() {
      if (signal.aborted) return;
      const { clientX, clientY } = pointer;
      if (clientY < SCROLL_ZONE) scrollBy(0, -SCROLL_STEP);
      if (clientY > innerHeight - SCROLL_ZONE) scrollBy(0, SCROLL_STEP);
      const under = document.elementFromPoint(clientX, clientY)?.closest(".card");
      if (under) put(card, indexOf(under));
    }

    /** @param {boolean} isKept */
    function end(isKept) {
      if (isKept && card.classList.contains("dragged")) follow();
      if (!isKept) put(card, from);
      listening.abort();
      card.classList.remove("dragged");
      if (indexOf(card) !== from) save(card);
    }

    function followEachFrame() {
      follow();
      if (!signal.aborted) requestAnimationFrame(followEachFrame);
    }

    /** @param {PointerEvent} event */
    function move(event) {
      pointer = event;
      if (card.classList.contains("dragged")) return;
      card.classList.add("dragged");
      followEachFrame();
    }

    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", () => end(true), { signal });
    addEventListener("pointercancel", () => end(false), { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && end(false), { signal });
  }

  list.addEventListener("pointerdown", (event) => {
    // A finger on a picture scrolls the page.
    const grips = event.pointerType === "mouse" ? ".handle, .picture" : ".handle";
    const card = /** @type {Element} */ (event.target).closest(grips)?.closest("li");
    if (card && event.isPrimary && event.button === 0) drag(card, event);
  });

  list.addEventListener("keydown", (event) => {
    const card = /** @type {Element} */ (event.target).closest(".handle")?.closest("li");
    if (!card || event.altKey || event.ctrlKey || event.metaKey) return;
    const from = indexOf(card);
    const row = getComputedStyle(list).gridTemplateColumns.split(" ").length;
    const all = list.children.length;
    const step = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -row,
      ArrowDown: row,
      Home: -all,
      End: all,
    }[event.key];
    if (!step) return;
    event.preventDefault();
    put(card, from + step);
    card.scrollIntoView({ block: "nearest" });
    if (indexOf(card) !== from) save(card);
  });

  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
}

const list = document.querySelector("ol[data-put]");
if (list instanceof HTMLOListElement) makeSortable(list);
