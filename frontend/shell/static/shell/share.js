import { copy } from "./clipboard.js";
import { gettext } from "./gettext.js";

/** A button that copies the result in its data-line, or the address in its data-path.
 * @param {HTMLElement} button */
export function mount(button) {
  const { line, path } = button.dataset;
  button.addEventListener("click", () =>
    line
      ? copy(line, gettext("Result copied. It gives nothing away."))
      : copy(location.origin + path, gettext("Link copied. Whoever opens it gets the same chart.")),
  );
}
