import { notify } from "../site/announce.js";

/** A button that copies the address in its data-path. @param {HTMLElement} button */
export function mount(button) {
  button.addEventListener("click", async () => {
    const address = location.origin + button.dataset.path;
    try {
      await navigator.clipboard.writeText(address);
      notify("Link copied. Whoever opens it gets the same chart.", "success");
    } catch {
      // There is no clipboard on plain HTTP, or where the player has refused it.
      prompt("Copy this link:", address);
    }
  });
}
