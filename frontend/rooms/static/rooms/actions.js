// Buttons and forms that call the server: once for a double click, and with any refusal shown.

import { notify } from "../shell/announce.js";
import { all } from "../shell/elements.js";

/** @param {HTMLElement} control @param {() => Promise<unknown>} work
 * @param {(message: string) => void} report */
async function attempt(control, work, report) {
  if (control.ariaDisabled === "true" || control.ariaBusy) return;
  control.ariaBusy = "true";
  // The API names the field at fault, and these forms have only one.
  await work().catch((error) => report(error.message.replace(/^\w+: /, "")));
  control.ariaBusy = null;
}

/** Give each `data-do` under `root`, now or later, the action of its name.
 * @param {HTMLElement} root
 * @param {Record<string, (button: HTMLElement) => Promise<unknown>>} actions */
export function wireButtons(root, actions) {
  root.addEventListener("click", ({ target }) => {
    const button = /** @type {HTMLElement} */ (target).closest("[data-do]");
    if (!(button instanceof HTMLElement)) return;
    const work = () => actions[button.dataset.do ?? ""](button);
    attempt(button, work, (message) => notify(message, "error"));
  });
}

/** @param {HTMLElement} form With a notice for its refusals.
 * @param {(fields: object) => Promise<unknown>} send */
export function wireForm(form, send) {
  const [notice] = all("[role=alert]", form);
  form.onsubmit = (event) => {
    event.preventDefault();
    notice.hidden = true;
    const fields = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (form)));
    attempt(
      form,
      () => send(fields),
      (message) => Object.assign(notice, { hidden: false, textContent: message }),
    );
  };
}

/** Show each `data-when` that applies. If one that goes has the focus, `fallback` takes it.
 * @param {HTMLElement} root @param {Record<string, unknown>} applies @param {HTMLElement} fallback */
export function showParts(root, applies, fallback) {
  const focused = document.activeElement;
  for (const part of all("[data-when]", root)) {
    part.hidden = !applies[part.dataset.when ?? ""];
    // An open dialog that is hidden would leave the page inert.
    if (part.hidden) for (const dialog of part.querySelectorAll("dialog")) dialog.close();
  }
  if (focused?.closest("[data-when][hidden]")) fallback.focus();
}
