// Select all, Shift for a range, and acts that wait for a selection.

/** @param {string} selector */
const inputs = (selector) =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(`#cards ${selector}`)]);

const boxes = () => inputs("[name=_selected_action]");
const [wholePage] = inputs("#select-page");
const [everyPage] = inputs("[name=select_across]");

function show() {
  const count = boxes().filter((box) => box.checked).length;
  wholePage.checked = count === boxes().length;
  wholePage.indeterminate = count > 0 && !wholePage.checked;
  if (everyPage) {
    everyPage.checked &&= wholePage.checked;
    everyPage.closest("label")?.toggleAttribute("hidden", !wholePage.checked);
  }
  const caption = /** @type {HTMLElement} */ (document.getElementById("selected"));
  caption.textContent = count ? `${count} selected` : "Select all";
  for (const act of inputs("[name=action]")) act.disabled = count === 0;
}

if (wholePage) {
  /** @type {HTMLInputElement | undefined} */
  let previous;
  for (const box of boxes()) {
    box.addEventListener("click", (event) => {
      if (event.shiftKey && previous) {
        const ends = [box, previous].map((end) => boxes().indexOf(end));
        const range = boxes().slice(Math.min(...ends), Math.max(...ends) + 1);
        for (const other of range) other.checked = box.checked;
      }
      previous = box;
      show();
    });
  }
  wholePage.addEventListener("change", () => {
    for (const box of boxes()) box.checked = wholePage.checked;
    show();
  });
  addEventListener("pageshow", show);
  show();
}
