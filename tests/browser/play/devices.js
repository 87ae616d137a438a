// What a test cannot do from outside the page: move its clocks and hold a controller.

const ahead = { wall: 0, monotonic: 0 };
const realWall = Date.now.bind(Date);
const realMonotonic = performance.now.bind(performance);
Date.now = () => realWall() + ahead.wall;
performance.now = () => realMonotonic() + ahead.monotonic;

window.moveClocks = ([wall, monotonic]) => {
  ahead.wall += wall;
  ahead.monotonic += monotonic;
};

/** Returns the time since the last chart was opened. Changing a setting makes the page read it. */
window.passTime = (ms) => {
  for (let passed = 0; passed < ms; passed += 1000) {
    moveClocks([1000, 1000]);
    document.dispatchEvent(new Event("settingschange"));
  }
  const keys = Object.keys(localStorage).filter((key) => key.endsWith(":progress"));
  return Date.now() - Math.max(...keys.map((key) => JSON.parse(localStorage[key]).startedAt));
};

const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
const pad = { index: 0, mapping: "standard", buttons, axes: [0, 0] };
let polled = () => {};
const nextPoll = () =>
  new Promise((resolve) => {
    polled = resolve;
  });

/** Resolves once the page has read the controller in its new state. */
window.setPad = (state) => {
  Object.assign(pad, state);
  navigator.getGamepads = () => {
    polled();
    return [pad];
  };
  const seen = nextPoll();
  dispatchEvent(new Event("gamepadconnected"));
  return seen;
};

window.pressPad = async (button) => {
  pad.buttons[button].pressed = true;
  await setPad({});
  pad.buttons[button].pressed = false;
  await nextPoll();
};

window.enterNumbers = (entries) => {
  const cells = document.querySelectorAll(".viewport .cell");
  const numberFirst = document.querySelector(".board.summandum");
  for (const [cell, number] of entries) {
    if (cells[cell].textContent === `${number}` && !cells[cell].children.length) continue;
    const key = document.querySelector(`.keypad [data-key="${number}"]`);
    // A header that waits for a number is let go first, which takes two taps if it was just used.
    for (let taps = 0; taps < 2 && numberFirst?.matches(":not(.is-resting)"); taps++)
      numberFirst.querySelector("[tabindex='0']").click();
    if (!numberFirst) cells[cell].click();
    if (key.ariaPressed !== "true") key.click();
    if (numberFirst) cells[cell].click();
  }
};

window.undoAll = () => {
  const undo = document.querySelector("[data-part=undo]");
  while (undo.ariaDisabled !== "true") undo.click();
};

window.hasNoWaitingFinish = () => !Object.keys(localStorage).some((key) => key.endsWith(":finish"));

window.fillStorage = () => {
  for (let size = 2 ** 22, key = localStorage[0] ? 1000 : 0; size >= 1; ) {
    try {
      localStorage.setItem(key++, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
};

/** From now on, `heard` lists all that a screen reader is told. */
window.listen = () => {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) heard.push(...[...addedNodes].map((p) => p.textContent));
  }).observe(announcer, { childList: true });
};
