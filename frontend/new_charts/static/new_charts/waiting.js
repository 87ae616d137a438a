// A request for a new chart is held while the chart is made, which on a first start takes a while.

import { showToast } from "../shell/announce.js";
import { make } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";

/** Outlasts the server's own wait. */
export const PATIENCE_MS = 60_000;
/** A chart from the pool comes sooner. */
const UNNOTICED_MS = 400;

/** Say what is being waited for, until it comes. @template T @param {Promise<T>} answer */
export function showWait(answer) {
  const text = gettext(
    "A new chart is being made. This can take a few seconds, and no clock is running.",
  );
  const toast = make("p", "notice", text);
  const timer = setTimeout(() => showToast(toast), UNNOTICED_MS);
  return answer.finally(() => {
    clearTimeout(timer);
    toast.remove();
  });
}

/** @param {HTMLElement} form One that asks for a new chart. */
export function mount(form) {
  /** @type {XMLHttpRequest | undefined} */
  let request;
  form.addEventListener("htmx:beforeSend", (event) => {
    const { xhr } = /** @type {CustomEvent} */ (event).detail;
    request = xhr;
    xhr.timeout = PATIENCE_MS;
    showWait(new Promise((resolve) => xhr.addEventListener("loadend", resolve)));
  });
  // A player who has gone elsewhere no longer waits.
  return () => request?.abort();
}
