// A chart within the page of a race, a sprint or an event.

import { mountAll } from "../shell/modules.js";

/** Long enough to see the solved board, and for a last quick tap to miss the next page's button. */
export const LINGER_MS = 900;

/** Begin the chart that a template holds. @param {Element} template @param {Element} standIn */
export function revealChart(template, standIn) {
  const { content } = /** @type {HTMLTemplateElement} */ (template);
  const { parentElement } = standIn;
  standIn.replaceWith(document.importNode(content, true));
  if (parentElement) htmx.process(parentElement);
  mountAll();
}
