// Turns a controller's buttons into `padinput` events. Unless a listener cancels one, it works
// the open dialog, or else the page.

import { openSettings } from "./dialogs.js";
import { all, emit } from "./elements.js";
import { lastChart, navigate, previous } from "./navigate.js";
import { focusable, isDirection, moveFocus } from "./spatial.js";

/** Each input's button in the standard mapping. */
const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  previous: 4,
  next: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 110;
const STICK_THRESHOLD = 0.6;

/** When each held input next repeats. @type {Map<string, number>} */
const held = new Map();
let polling = false;

/** @param {Gamepad} pad */
function inputsOf(pad) {
  const inputs = Object.entries(BUTTONS)
    .filter(([, index]) => pad.buttons[index]?.pressed)
    .map(([name]) => name);
  const [x = 0, y = 0] = pad.axes ?? [];
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return inputs;
  if (Math.abs(x) > Math.abs(y)) return [...inputs, x < 0 ? "left" : "right"];
  return [...inputs, y < 0 ? "up" : "down"];
}

function poll() {
  const pads = [...navigator.getGamepads()].filter((pad) => pad !== null);
  const inputs = new Set(pads.flatMap(inputsOf));
  const now = performance.now();
  polling = pads.length > 0;
  if (polling) requestAnimationFrame(poll);
  for (const input of held.keys()) if (!inputs.has(input)) held.delete(input);
  for (const input of inputs) {
    const due = held.get(input);
    if (due !== undefined && (now < due || !isDirection(input))) continue;
    held.set(input, now + (due === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS));
    // Browsers draw no focus ring for a controller by themselves.
    document.documentElement.dataset.controller = "";
    if (emit("padinput", input)) work(input);
  }
}

/** @param {string} input */
function work(input) {
  const dialog = /** @type {HTMLDialogElement | undefined} */ (all("dialog[open]").pop());
  const scope = dialog ?? document.body;
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (isDirection(input)) {
    if (!moveFocus(input, focusable(scope))) scrollToward(input, dialog ?? window);
  } else if (input === "a") {
    focused.click();
  } else if (input === "b") {
    if (dialog) dialog.close();
    else if (location.pathname !== "/") navigate((previous === lastChart && lastChart) || "/");
  } else if (input === "start") {
    if (dialog?.id === "settings") dialog.close();
    else if (!dialog) openSettings();
  } else if (input === "previous" || input === "next") {
    step(focused, input === "next" ? 1 : -1, scope);
  }
}

/** Text past the last control must be readable too. @param {string} input @param {Element | Window} view */
function scrollToward(input, view) {
  if (input === "up" || input === "down") view.scrollBy(0, input === "up" ? -120 : 120);
}

/**
 * The shoulders change a drop-down list, and elsewhere act as Tab and Shift+Tab.
 * @param {HTMLElement} focused @param {number} by @param {HTMLElement} scope
 */
function step(focused, by, scope) {
  if (focused instanceof HTMLSelectElement) {
    focused.selectedIndex = (focused.selectedIndex + by + focused.length) % focused.length;
    focused.dispatchEvent(new Event("change", { bubbles: true }));
    return;
  }
  const controls = focusable(scope).filter((control) => control.tabIndex >= 0);
  controls.at((controls.indexOf(focused) + by) % controls.length)?.focus();
}

function startPolling() {
  if (!polling) poll();
}

addEventListener("gamepadconnected", startPolling);
addEventListener("pointerdown", () => delete document.documentElement.dataset.controller);
startPolling();
