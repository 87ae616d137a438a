import { byId, openDialogs } from "./elements.js";

/**
 * @param {string} id
 * @returns {Promise<string>} the value of the button that closed the dialog, else ""
 */
export function openDialog(id) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

/** Before a page goes. The announcer may be inside one of them, and must stay. */
export function closeDialogs() {
  for (const dialog of openDialogs()) dialog.close();
  document.body.append(byId("announcer"));
}

export const openSettings = () => openDialog("settings");

/** @param {{title: string, text: string, confirm: string}} words */
export async function confirmAction({ title, text, confirm }) {
  byId("confirm-title").textContent = title;
  byId("confirm-text").textContent = text;
  byId("confirm-yes").textContent = confirm;
  return (await openDialog("confirm")) === "yes";
}

/** @type {Element | null} */
let pressed = null;

/** A double tap must not press what its first tap has brought up or uncovered.
 * @param {MouseEvent} event */
function dropStrayTap(event) {
  const control = /** @type {Element} */ (event.target).closest("a, button");
  const isAtDialog = openDialogs().length > 0 || pressed?.closest("dialog");
  if (event.detail > 1 && control !== pressed && isAtDialog) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else pressed = control;
}

addEventListener("click", dropStrayTap, { capture: true });
document.addEventListener("click", ({ target }) => {
  const opener = /** @type {Element} */ (target).closest("[data-open-dialog]");
  if (opener) openDialog(opener.getAttribute("data-open-dialog") ?? "");
});
