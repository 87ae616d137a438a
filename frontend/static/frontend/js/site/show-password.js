/** A button that shows or hides the password typed in the field before it.
 * @param {HTMLElement} button */
export function mount(button) {
  const input = /** @type {HTMLInputElement} */ (button.previousElementSibling);
  /** @param {boolean} shown */
  const show = (shown) => {
    input.type = shown ? "text" : "password";
    button.ariaPressed = String(shown);
  };
  button.addEventListener("click", () => show(input.type === "password"));
  // A password manager saves only what is hidden, and a browser may remember what is not.
  input.form?.addEventListener("submit", () => show(false), { capture: true });
}
