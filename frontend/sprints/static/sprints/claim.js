/** The claim that a guest asked for before signing up. @param {HTMLFormElement} form */
export function mount(form) {
  form.requestSubmit();
}
