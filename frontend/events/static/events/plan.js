// The host's form: the browser's time zone, and lines of charts that can be added and removed.

import { mount as waitForCharts } from "../new_charts/waiting.js";
import { all, byId, part, setText } from "../shell/elements.js";
import { ngettext } from "../shell/gettext.js";

/** @param {HTMLElement} form */
export function mount(form) {
  const zone = /** @type {HTMLSelectElement} */ (byId("time_zone"));
  zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
  const lines = part(form, "lines");
  if (!lines) return;
  const most = Number(all("[data-most]", form)[0].dataset.most);

  function update() {
    const counts = [...lines.querySelectorAll("input")].filter(({ type }) => type === "number");
    const sum = counts.reduce((sum, { value }) => sum + Number(value), 0);
    const words = ngettext(
      "%(count)s chart, of %(most)s at most",
      "%(count)s charts, of %(most)s at most",
      sum,
      { most },
    );
    setText(part(form, "sum"), words);
    for (const count of counts) count.setCustomValidity(sum > most ? words : "");
    part(form, "add").toggleAttribute("disabled", sum >= most);
  }

  part(form, "add").addEventListener("click", () => {
    const line = /** @type {Element} */ (lines.lastElementChild?.cloneNode(true));
    // Radios of one name are one choice, so each line has a number in its names.
    for (const input of line.querySelectorAll("input")) {
      input.name = input.name.replace(/^\d+/, (number) => String(Number(number) + 1));
      if (input.type === "number") input.value = "1";
    }
    lines.append(line);
    all(":checked", line)[0].focus();
    update();
  });
  lines.addEventListener("click", ({ target }) => {
    const line = /** @type {Element} */ (target).closest("button")?.closest(".line");
    if (!line) return;
    line.remove();
    update();
    part(form, "add").focus();
  });
  lines.addEventListener("input", update);
  update();
  return waitForCharts(form);
}
