import { copy } from "../site/clipboard.js";

/** A button that copies the address in its data-path. @param {HTMLElement} button */
export function mount(button) {
  const told = "Link copied. Whoever opens it gets the same chart.";
  button.addEventListener("click", () => copy(location.origin + button.dataset.path, told));
}
