// With no network one page serves every chart. This fills its blanks from the device.

import { localProgress } from "../saves/progress.js";
import { Save } from "../saves/save.js";
import { all, part } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { mountAll, unmount } from "../shell/modules.js";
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
  const [title, subtitle] = playable.get(slug) ?? [gettext("Chart"), ""];
  const { content } = /** @type {HTMLTemplateElement} */ (template);
  const [root] = all(".chart", document.importNode(content, true));
  readdress(root, slug);
  Object.assign(root.dataset, { slug, title, subtitle });
  for (const heading of all("#chart-title, #menu-title", root)) heading.textContent = title;
  all(".naming small", root)[0].textContent = subtitle;
  part(root, "next").setAttribute("href", nextAddress(slug, playable));
  const site = document.title.split(" · ").slice(1);
  document.title = [title, subtitle, ...site].filter(Boolean).join(" · ");
  unmount(absent);
  absent.replaceWith(root);
  htmx.process(root);
  mountAll();
}

/** Point the blank chart's addresses at a real one. @param {HTMLElement} root @param {string} slug */
function readdress(root, slug) {
  const blank = root.dataset.slug ?? "";
  for (const name of ["href", "data-url", "data-open-path"]) {
    for (const element of [root, ...all(`[${name}]`, root)]) {
      const segments = element.getAttribute(name)?.split("/");
      if (!segments?.includes(blank)) continue;
      element.setAttribute(name, segments.with(segments.indexOf(blank), slug).join("/"));
    }
  }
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
