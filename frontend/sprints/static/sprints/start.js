import { mount as waitForCharts } from "../new_charts/waiting.js";
import { confirmAction } from "../shell/dialogs.js";
import { gettext } from "../shell/gettext.js";

/** @param {HTMLElement} form One that starts a sprint. */
export function mount(form) {
  form.addEventListener("htmx:confirm", async (event) => {
    if (!("endsAnother" in form.dataset)) return;
    event.preventDefault();
    const isSure = await confirmAction({
      title: gettext("End your open sprint?"),
      text: gettext("Its remaining charts will count as the slowest."),
      confirm: gettext("Start a new one"),
    });
    if (isSure) /** @type {CustomEvent} */ (event).detail.issueRequest(true);
  });
  return waitForCharts(form);
}
