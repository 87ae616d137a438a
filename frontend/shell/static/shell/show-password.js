// The buttons that show or hide a password as it is typed.

import { all, byId } from "./elements.js";

const BUTTONS = "[data-shows-password]";

/** @param {Element} button @param {boolean} shown */
function show(button, shown) {
  const input = byId(button.getAttribute("aria-controls") ?? "");
  input.setAttribute("type", shown ? "text" : "password");
  button.ariaPressed = String(shown);
}

document.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest(BUTTONS);
  if (button) show(button, button.ariaPressed !== "true");
});

// A password manager saves only what is hidden, and a browser may remember what is not.
document.addEventListener(
  "submit",
  ({ target }) => {
    for (const button of all(BUTTONS, /** @type {Element} */ (target))) show(button, false);
  },
  { capture: true },
);
