import { all, byId, make, openDialogs } from "./elements.js";

/** Tell screen readers only. @param {string} text */
export function announce(text) {
  const region = byId("announcer");
  // A modal dialog silences all that is outside it.
  const host = openDialogs().pop() ?? document.body;
  if (region.parentNode !== host) {
    host.append(region);
    host.addEventListener("close", () => document.body.append(region), { once: true });
  }
  region.append(make("p", "", text));
  // Older lines go with this change, since a timer's would cost a frame of its own.
  if (region.children.length > 3) region.children[0].remove();
}

/**
 * Show a passing notice, which screen readers hear too.
 * @param {string} text
 * @param {string} [tone] success, warning or error
 */
export function notify(text, tone = "") {
  for (const old of all("#toasts > p")) if (old.textContent === text) old.remove();
  const toast = make("p", `notice ${tone}`, text);
  showToast(toast);
  setTimeout(() => toast.remove(), 3000 + 70 * text.length);
}

/** Show a notice above the page, until it is removed. @param {HTMLElement} toast */
export function showToast(toast) {
  const toasts = byId("toasts");
  toasts.append(toast);
  // Shown anew, it rises above any dialog.
  toasts.togglePopover?.(false);
  toasts.togglePopover?.(true);
}
