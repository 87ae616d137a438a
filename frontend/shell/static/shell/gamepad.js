// Turns a controller's buttons into `padinput` events. Unless a listener cancels one, it works
// the open dialog, or else the page.

import { openSettings } from "./dialogs.js";
import { emit, openDialogs } from "./elements.js";
import { lastChart, navigate, previous } from "./navigate.js";
import { DIRECTIONS, focusable, isDirection, moveFocus } from "./spatial.js";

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

/** When each held input next repeats, by the controller's index.
 * @type {Map<number, Map<string, number>>} */
const heldOn = new Map();
let polling = false;

/** Any other may show a pedal or a switch as a direction that is never let go. @param {Gamepad} pad */
const isStandard = (pad) => pad.mapping === "standard";

/** @param {Gamepad} pad */
function inputsOf(pad) {
  const inputs = Object.entries(BUTTONS)
    .filter(([, index]) => pad.buttons[index]?.pressed)
    .map(([name]) => name);
  const [x = 0, y = 0] = pad.axes;
  const across = Math.abs(x) < STICK_THRESHOLD ? [] : [x < 0 ? "left" : "right"];
  const along = Math.abs(y) < STICK_THRESHOLD ? [] : [y < 0 ? "up" : "down"];
  // An axis that rests at its end must not mask the other.
  if (!isStandard(pad)) return [...inputs, ...across, ...along];
  return [...inputs, ...(Math.abs(x) > Math.abs(y) ? across : along)];
}

function poll() {
  const pads = [...navigator.getGamepads()].filter((pad) => pad !== null);
  polling = pads.length > 0;
  if (polling) requestAnimationFrame(poll);
  for (const index of heldOn.keys()) {
    if (!pads.some((pad) => pad.index === index)) heldOn.delete(index);
  }
  pads.forEach(read);
}

/** @param {Gamepad} pad */
function read(pad) {
  const inputs = inputsOf(pad);
  const now = performance.now();
  // Without the standard mapping, a direction counts once it has been let go, and never repeats.
  const suspect = isStandard(pad) ? [] : DIRECTIONS;
  const held = heldOn.get(pad.index) ?? new Map(suspect.map((input) => [input, Infinity]));
  heldOn.set(pad.index, held);
  for (const input of held.keys()) if (!inputs.includes(input)) held.delete(input);
  for (const input of inputs) {
    if (now < (held.get(input) ?? 0)) continue;
    const wait = held.has(input) ? REPEAT_EVERY_MS : REPEAT_AFTER_MS;
    held.set(input, isStandard(pad) && isDirection(input) ? now + wait : Infinity);
    // Browsers draw no focus ring for a controller by themselves.
    document.documentElement.dataset.controller = "";
    if (emit("padinput", input)) work(input);
  }
}

/** @param {string} input */
function work(input) {
  const dialog = openDialogs().pop();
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
