// An element with data-module="a/b" is handed to mount() in a/b.js while it is on the page.

import { notify } from "./announce.js";
import { all } from "./elements.js";
import { gettext, withTexts } from "./gettext.js";

/** A chart's own, whose sentences came with the page. */
const HAVE_TEXTS = ["play/page", "shell/share"];

/** @type {Map<Element, {unmount?: () => void}>} */
const mounted = new Map();

/** @param {HTMLElement} element */
async function mount(element) {
  /** @type {{unmount?: () => void}} */
  const entry = {};
  mounted.set(element, entry);
  try {
    const name = element.dataset.module ?? "";
    const coming = import(`../${name}.js`);
    const module = await (HAVE_TEXTS.includes(name) ? coming : withTexts(coming));
    if (mounted.has(element)) entry.unmount = await module.mount(element);
  } catch (error) {
    notify(gettext("Part of this page did not load. Check your connection, then reload."), "error");
    throw error;
  }
  if (!mounted.has(element)) entry.unmount?.();
}

/** @param {Element} leaving With all that it holds, before it leaves the page. */
export function unmount(leaving) {
  for (const [element, entry] of mounted) {
    if (!leaving.contains(element)) continue;
    mounted.delete(element);
    entry.unmount?.();
  }
}

export function mountAll() {
  for (const element of all("[data-module]")) if (!mounted.has(element)) mount(element);
}
