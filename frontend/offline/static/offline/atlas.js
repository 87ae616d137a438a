// The atlas with no network: everyone's shelves, with what this device knows laid over them.

import { reveal } from "../atlas/folding.js";
import { mount as markStates } from "../atlas/page.js";
import { waitingSlugs } from "../saves/finishes.js";
import { chartKey, peek } from "../saves/keys.js";
import { all, make, part, setText } from "../shell/elements.js";
import { gettext, ngettext } from "../shell/gettext.js";
import { playableCharts, statesOnServer } from "./playable.js";
import { savedShelves } from "./saved.js";
import { markUnplayed } from "./tiles.js";

/** @param {HTMLElement} root */
export async function mount(root) {
  const [playable, states] = await Promise.all([playableCharts(), statesOnServer()]);
  const others = new Map(playable);
  for (const tile of all(".tiles a", root)) {
    if (others.delete(tile.dataset.slug ?? "")) continue;
    tile.removeAttribute("href");
    tile.append(make("span", "visually-hidden", gettext("needs a connection")));
  }
  listOthers(root, others);

  const charts = states.map(({ slug, state, time_ms, local_time_ms, late }) => [
    slug,
    [state, time_ms, false, local_time_ms, late],
  ]);
  root.dataset.overlay = JSON.stringify({ charts: Object.fromEntries(charts), solved: {} });
  const remember = markStates(root);
  const links = all(".game .tiles a[href]", root);
  if (links.length && !links.some((link) => link.checkVisibility())) {
    reveal(links.find((link) => link.dataset.state !== "solved") ?? links[0]);
  }
  offerContinue(root, playable);
  markUnplayed(await savedShelves());
  setText(part(root, "playable"), describe(playable.size));

  const showWaiting = () => {
    const { length } = waitingSlugs();
    const text = ngettext(
      "One finish is kept here, to be sent when the site is back.",
      "%(count)s finishes are kept here, to be sent when the site is back.",
      length,
    );
    setText(part(root, "waiting"), text);
    part(root, "waiting").hidden = !length;
  };
  showWaiting();
  document.addEventListener("finishdelivered", showWaiting);
  return () => {
    remember?.();
    document.removeEventListener("finishdelivered", showWaiting);
  };
}

/** The unfinished chart that was opened last.
 * @param {HTMLElement} root @param {Map<string, string[]>} names */
function offerContinue(root, names) {
  const openedAt = (/** @type {string} */ slug) => peek(chartKey(slug, "progress"))?.startedAt ?? 0;
  const [slug] = all(".tiles a[href][data-state=begun]", root)
    .map(({ dataset }) => dataset.slug ?? "")
    .sort((one, other) => openedAt(other) - openedAt(one));
  if (!slug) return;
  const link = part(root, "continue");
  link.setAttribute("href", `/charts/${slug}/`);
  link.hidden = false;
  setText(all("small", link)[0], names.get(slug)?.join(" · ") ?? "");
  htmx.process(link);
}

/** @param {number} count */
function describe(count) {
  return count
    ? ngettext(
        "You can play the %(count)s chart on this device. The faded ones need a connection.",
        "You can play the %(count)s charts on this device. The faded ones need a connection.",
        count,
      )
    : gettext("No chart is on this device yet. Next time, open some, or save a shelf for offline.");
}

/**
 * Daily and free-play charts, and those of shelves that the atlas only links to.
 * @param {HTMLElement} root @param {Map<string, string[]>} charts
 */
function listOthers(root, charts) {
  const section = part(root, "others");
  const copy = (/** @type {string} */ name) =>
    document.importNode(/** @type {HTMLTemplateElement} */ (part(root, name)).content, true);
  for (const [title, named] of Map.groupBy(charts, ([, [title]]) => title)) {
    const shelf = copy("shelf");
    setText(all("h3", shelf)[0], title);
    for (const [slug, [, subtitle]] of named) {
      const tile = copy("tile");
      const [link, place] = all("a, small", tile);
      link.setAttribute("href", `/charts/${slug}/`);
      link.dataset.slug = slug;
      place.textContent = subtitle;
      all("ul", shelf)[0].append(tile);
    }
    section.append(shelf);
  }
  section.hidden = !charts.size;
  htmx.process(section);
}
