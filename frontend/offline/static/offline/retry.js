/**
 * A button that asks for this page again, in the same page load so that no clock is interrupted.
 * The header makes the worker wait for a network that is only slow.
 * @param {HTMLElement} button
 */
export function mount(button) {
  // As in shell/navigate.js, which shows the answer.
  button.dataset.move = "replace";
  const headers = { "HX-Boosted": "true", "X-Patient": "true" };
  button.addEventListener("click", async () => {
    await htmx.ajax("GET", location.href, { source: button, headers }).catch(() => {});
  });
}
