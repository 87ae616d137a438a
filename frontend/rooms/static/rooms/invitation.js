import { copy } from "../shell/clipboard.js";
import { all, part } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const link = /** @type {HTMLInputElement} */ (all("input", root)[0]);
  link.addEventListener("focus", () => link.select());
  part(root, "copy").addEventListener("click", () =>
    copy(link.value, gettext("Link copied. Whoever opens it can join.")),
  );
}
