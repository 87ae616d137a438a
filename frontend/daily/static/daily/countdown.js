import { gettext } from "../shell/gettext.js";
import { navigate } from "../shell/navigate.js";
import { watchTurn } from "./turn.js";

/** Count down to the turn of the day, then show the new charts. @param {HTMLElement} element */
export function mount(element) {
  /** @param {number} left In minutes. */
  function count(left) {
    const text = describe(Math.floor(left / 60), left % 60);
    if (element.textContent !== text) element.textContent = text;
  }
  return watchTurn(element, () => navigate(location.pathname, { replace: true }), count);
}

/** @param {number} hours @param {number} minutes */
function describe(hours, minutes) {
  if (!hours) return gettext("New charts in %(minutes)s min.", { minutes });
  if (!minutes) return gettext("New charts in %(hours)s h.", { hours });
  return gettext("New charts in %(hours)s h %(minutes)s min.", { hours, minutes });
}
