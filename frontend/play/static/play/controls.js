/** @import { ChartView } from "./chart-view.js" */
import { openDialogs } from "../shell/elements.js";
import { getSetting } from "../shell/settings.js";
import { extendSelection, listenForSweeps, tabToRun, toggleSelected } from "./selecting.js";

/** @typedef {Record<string, () => unknown>} Commands */

/** @type {Record<string, [down: number, right: number]>} */
const DIRECTIONS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** @type {Record<string, string>} */
const SHORTCUTS = {
  z: "undo",
  y: "redo",
  r: "restart",
  p: "pan",
  n: "notes",
  b: "pause",
  h: "hint",
  t: "tools",
  k: "checkpoint",
  g: "goBack",
  "?": "keys",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
};

/** @type {Record<string, string>} */
const BUTTONS = {
  x: "erase",
  y: "undo",
  b: "back",
  rightTrigger: "hint",
  select: "menu",
};

/** A key that is held gives any other command once. */
const REPEATING = ["undo", "redo", "zoomIn", "zoomOut"];
const UNFINISHED_KEYS = ["Dead", "Process", "Unidentified"];

/** Turn the mouse, touch, keys and controller into moves and commands.
 * @param {ChartView} view @param {Commands} commands */
export function listen(view, commands) {
  const { root, signal } = view;
  root.addEventListener("click", (event) => onClick(event, view, commands), { signal });
  listenForSweeps(view);
  // A press leaves the focus on the selected cell, so that typing goes on working.
  for (const element of [view.dock, view.board.element]) {
    element.addEventListener("mousedown", (event) => event.preventDefault(), { signal });
  }
  for (const [type, handle] of Object.entries({ keydown: onKey, padinput: onPad })) {
    const listener = (/** @type {any} */ event) => {
      // No dialog is open while the board has the focus, and looking for one crosses every square.
      const isFree = view.board.element.contains(event.target) || !openDialogs().length;
      if (isFree && handle(event, view, commands)) event.preventDefault();
    };
    document.addEventListener(type, listener, { signal });
  }
}

/** @param {MouseEvent} event @param {ChartView} view @param {Commands} commands */
function onClick({ target, ctrlKey, metaKey, shiftKey }, view, commands) {
  const selector = "[data-command], [data-key], [role=gridcell]";
  const control = /** @type {Element} */ (target).closest(selector);
  if (!(control instanceof HTMLElement)) return;
  const { command, key } = control.dataset;
  if (command) {
    control.closest("dialog")?.close();
    commands[command]();
  } else if (key) {
    view.input.press(key);
  } else if (!view.viewport.panning && view.board.element.contains(control)) {
    const cell = view.board.cells.indexOf(control);
    if (cell < 0) view.input.tapClue?.(control);
    else if (ctrlKey || metaKey || shiftKey) toggleSelected(view, cell);
    else view.tap(cell);
    view.focus();
  }
}

/** @param {KeyboardEvent} event @param {ChartView} view @param {Commands} commands */
function onKey(event, view, commands) {
  const { key, code, shiftKey } = event;
  const target = /** @type {Element} */ (event.target);
  // Autofill sends events with no key, and a composed character is no move.
  if (!key || UNFINISHED_KEYS.includes(key) || event.isComposing) return false;
  if (event.altKey || target.closest("input, textarea, select, dialog")) return false;
  // Keyboards for other scripts have their shortcuts where the Latin letters would be.
  const name = ((/^[^ -~]$/.test(key) && code.match(/^Key(.)/)?.[1]) || key).toLowerCase();
  const command = SHORTCUTS[name] ?? view.input.shortcuts[name];
  if (event.ctrlKey || event.metaKey) {
    if (command !== "undo" && !(command === "redo" && event.ctrlKey)) return false;
    return run(commands[shiftKey ? "redo" : command]);
  }
  const onBoard = view.board.element.contains(target);
  const shortcuts = getSetting("shortcuts");
  const digit = digitOf(event);
  if (digit) {
    if (!onBoard && !shortcuts) return false;
    const { length } = view.game.journal;
    if (!event.repeat) view.input.type(...digit);
    // A move leads back from the tools.
    if (view.game.journal.length > length) view.focus();
    return true;
  }
  const direction = DIRECTIONS[key.match(/^Arrow(.+)/)?.[1].toLowerCase() ?? ""];
  // Long advice scrolls by the arrows.
  if (direction && target.matches("[data-part=panel-content]")) return false;
  if (direction && shiftKey) return run(() => extendSelection(view, ...direction));
  if (direction) return run(() => view.move(...direction));
  // Without T as the way out, Tab must leave the board as it does anywhere.
  if (key === "Tab") return onBoard && shortcuts && tabToRun(view, shiftKey ? -1 : 1);
  if (key === "Escape") return event.repeat || run(commands.back);
  if (key === "Backspace" || key === "Delete") return run(commands.erase);
  if (key === "Enter" || key === " ") {
    const apply = view.game.solved ? commands.seeResult : () => view.input.apply(false);
    return !target.closest("a, button") && (event.repeat || run(apply));
  }
  return shortcuts && (!event.repeat || REPEATING.includes(command)) && run(commands[command]);
}

/**
 * A key that types a digit is that digit, even if it took Shift, as on AZERTY. Where Shift made a
 * symbol of a digit's key, it is that digit shifted. With NumLock on, only Shift makes an arrow
 * of the number pad's digit, though Windows then says that Shift is up.
 * @param {KeyboardEvent} event @returns {[digit: number, shifted: boolean] | null}
 */
function digitOf(event) {
  const { key, code, shiftKey } = event;
  const [, block, digit] = code.match(/^(Digit|Numpad)(\d)$/) ?? [];
  const onPad = block === "Numpad";
  if (/^\d$/.test(key)) return [Number(key), onPad && shiftKey];
  const isShifted = onPad ? event.getModifierState("NumLock") : shiftKey;
  return digit && isShifted ? [Number(digit), true] : null;
}

/** @param {CustomEvent<string>} event @param {ChartView} view @param {Commands} commands */
function onPad({ detail }, view, commands) {
  if (DIRECTIONS[detail]) return run(() => view.move(...DIRECTIONS[detail]));
  if (detail === "a") return run(() => view.input.apply(true));
  const step = { previous: -1, next: 1 }[detail];
  if (step) return run(() => view.input.step(step));
  return run(commands[BUTTONS[detail] ?? view.input.shortcuts[detail]]);
}

/** @param {(() => unknown) | undefined} command @returns {boolean} Whether there was one. */
function run(command) {
  command?.();
  return !!command;
}
