import { keysUnder } from "../saves/keys.js";
import { currentPlayer } from "../shell/player.js";
import { cacheOf } from "./saved.js";

/** In the form that deletes an account: erase what this device has of it, too.
 * @param {HTMLElement} marker */
export function mount(marker) {
  const { key } = currentPlayer();
  const erase = () => {
    // A wrong password shows the form again, and a lapsed session leads to signing in.
    if (location.pathname !== "/" || currentPlayer().key === key) return;
    globalThis.caches?.delete(cacheOf(key)).catch(() => {});
    try {
      for (const stored of keysUnder("")) if (stored.includes(key)) localStorage.removeItem(stored);
    } catch {
      // Blocked storage holds nothing.
    }
  };
  marker.closest("form")?.addEventListener("htmx:afterRequest", (event) => {
    const { xhr } = /** @type {CustomEvent} */ (event).detail;
    if (xhr.status === 200) document.addEventListener("pagechange", erase, { once: true });
  });
}
