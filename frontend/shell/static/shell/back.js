import { all } from "./elements.js";
import { gettext } from "./gettext.js";
import { lastChart } from "./navigate.js";

/** A link to the atlas that leads back to the chart, for one who came from it. @param {HTMLElement} link */
export function mount(link) {
  if (!lastChart) return;
  link.setAttribute("href", lastChart);
  all("span", link)[0].textContent = gettext("Back to your chart");
  htmx.process(link);
}
