// A chart within the page of a race, a sprint or an event.

import { sendFinish } from "../saves/finishes.js";
import { localProgress } from "../saves/progress.js";
import { mountAll } from "../shell/modules.js";
import { navigate } from "../shell/navigate.js";

/** Long enough to see the solved board, and for a last quick tap to miss the next page's button. */
export const LINGER_MS = 900;

/** @type {Set<string>} A finish that was refused leaves the page as it is, so each is asked after once. */
const askedAfter = new Set();

/** Begin the chart that a template holds. @param {Element} template @param {Element} standIn */
export function revealChart(template, standIn) {
  const { content } = /** @type {HTMLTemplateElement} */ (template);
  const { parentElement } = standIn;
  standIn.replaceWith(document.importNode(content, true));
  if (parentElement) htmx.process(parentElement);
  mountAll();
}

/**
 * Go to a page once the server has the chart's finish.
 * @param {string} slug @param {string} url @param {AbortSignal} signal
 * @param {boolean} mayBeLate Whether the finish may have got through while this page was on its way.
 */
export async function leaveAfterFinish(slug, url, signal, mayBeLate) {
  const depart = () =>
    setTimeout(() => signal.aborted || navigate(url, { replace: true }), LINGER_MS);
  /** @param {Event} event */
  const onDelivery = (event) => /** @type {CustomEvent} */ (event).detail.slug === slug && depart();
  document.addEventListener("finishdelivered", onDelivery, { signal });
  if (!mayBeLate || localProgress(slug)?.state !== "solved" || askedAfter.has(slug)) return;
  askedAfter.add(slug);
  if (await sendFinish(slug)) depart();
}
