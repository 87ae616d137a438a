// The host's form: the browser's time zone, and lines of charts that can be added and removed.

import { mount as waitForCharts } from "../free_play/new-chart.js";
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
    const counts = [...lines.querySelectorAll("input")];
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
    for (const line of lines.children) offerGrades(line);
  }

  part(form, "add").addEventListener("click", () => {
    const last = /** @type {Element} */ (lines.lastElementChild);
    const line = lines.appendChild(/** @type {Element} */ (last.cloneNode(true)));
    const chosen = last.querySelectorAll("select");
    for (const [index, select] of line.querySelectorAll("select").entries()) {
      select.value = chosen[index].value;
    }
    Object.assign(all("input", line)[0], { value: "1" });
    all("select", line)[0].focus();
    update();
  });
  lines.addEventListener("click", ({ target }) => {
    const line = /** @type {Element} */ (target).closest("button")?.parentElement;
    if (!line) return;
    line.remove();
    update();
    part(form, "add").focus();
  });
  lines.addEventListener("input", update);
  update();
  return waitForCharts(form);
}

/** Only those that the line's game has. @param {Element} line */
function offerGrades(line) {
  const [game, grade] = line.querySelectorAll("select");
  const offered = game.selectedOptions[0].parentElement?.dataset.grades?.split(" ") ?? [];
  for (const option of grade.options) option.disabled = !offered.includes(option.value);
  if (!offered.includes(grade.value)) grade.value = offered.at(-1) ?? "";
}
