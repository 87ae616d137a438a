import { navigate } from "../shell/navigate.js";
import { watchTurn } from "./turn.js";

/** Count down to the turn of the day, then show the new charts. @param {HTMLElement} element */
export function mount(element) {
  /** @param {number} left In minutes. */
  function count(left) {
    const [hours, minutes] = [Math.floor(left / 60), left % 60];
    const span = [hours && `${hours} h`, minutes && `${minutes} min`].filter(Boolean).join(" ");
    const text = `New charts in ${span}.`;
    if (element.textContent !== text) element.textContent = text;
  }
  return watchTurn(element, () => navigate(location.pathname, { replace: true }), count);
}
