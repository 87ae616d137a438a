// With no network one page serves every chart. This fills its blanks from the device.

import { all } from "../site/elements.js";
import { mountAll, unmount } from "../site/modules.js";
import { localProgress } from "../storage/progress.js";
import { Save } from "../storage/save.js";
import { playableCharts } from "./playable.js";
import { savedChart } from "./saved.js";

/** @param {HTMLElement} absent What is shown for a chart that the device does not have. */
export async function mount(absent) {
  const [, , slug] = location.pathname.split("/");
  const playable = await playableCharts();
  const kind = (new Save(slug).read()?.chart ?? (await savedChart(slug)))?.kind;
  const template = all("template", absent).find(({ dataset }) => dataset.kind === kind);
  if (!absent.isConnected) return;
  if (!template) {
    absent.hidden = false;
    all("h1", absent)[0].focus();
    return;
  }
  const [title, subtitle] = playable.get(slug) ?? ["Chart", ""];
  /** @type {Record<string, string>} */
  const blanks = { slug, title, subtitle, next: nextAddress(slug, playable) };
  const html = template.innerHTML.replace(/__(slug|title|subtitle|next)__/g, (_, name) =>
    blanks[name].replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`),
  );
  const main = /** @type {HTMLElement} */ (absent.parentElement);
  document.title = [title, subtitle, "Summandum"].filter(Boolean).join(" · ");
  unmount(absent);
  absent.outerHTML = html;
  htmx.process(main);
  mountAll();
}

/** The next unsolved chart on the device, else the atlas.
 * @param {string} slug @param {Map<string, string[]>} playable */
function nextAddress(slug, playable) {
  const slugs = [...playable.keys()];
  const place = slugs.indexOf(slug);
  const following = [...slugs.slice(place + 1), ...slugs.slice(0, Math.max(place, 0))];
  const next = following.find((other) => localProgress(other)?.state !== "solved");
  return next ? `/charts/${next}/` : "/";
}
