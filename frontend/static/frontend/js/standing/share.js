import { announce } from "../site/announce.js";

/** A button that copies the line in its data-line. @param {HTMLElement} button */
export function mount(button) {
  const line = button.dataset.line ?? "";
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(line);
      button.lastChild?.replaceWith("Copied");
      announce("Result copied. It gives nothing away.");
    } catch {
      // There is no clipboard on plain HTTP, or where the player has refused it.
      prompt("Copy your result:", line);
    }
  });
}
