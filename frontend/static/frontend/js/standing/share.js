import { copy } from "../site/clipboard.js";

/** A button that copies the line in its data-line. @param {HTMLElement} button */
export function mount(button) {
  const line = button.dataset.line ?? "";
  button.addEventListener("click", () => copy(line, "Result copied. It gives nothing away."));
}
