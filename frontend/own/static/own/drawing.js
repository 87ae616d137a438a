// The site's links ask nothing before they leave a page, so the tab keeps the sketch instead.

import { input } from "../editor/board.js";
import { mount as mountEditor } from "../editor/editor.js";

/** @param {HTMLFormElement} form */
export function mount(form) {
  const key = form.dataset.kept ?? "";
  const text = () => input(form, "[name=text]").value;
  const unmount = mountEditor(form);
  try {
    const kept = sessionStorage.getItem(key);
    const keep = () => sessionStorage.setItem(key, text());
    form.addEventListener("edited", keep);
    if (!("new" in form.dataset)) keep();
    else if (kept && kept !== text()) {
      const values = { change: "accept", accepted: kept };
      htmx.ajax("POST", `${form.getAttribute("action")}redraw/`, {
        source: input(form, ".tools"),
        values,
      });
    }
  } catch {
    delete form.dataset.kept; // The browser blocks storage, so the editor warns before a reload.
  }
  return unmount;
}
