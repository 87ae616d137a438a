import { all } from "./elements.js";

const LINKS = "head link:is([rel=stylesheet], [rel=modulepreload])";

/** @type {WeakMap<Element, Promise<unknown>>} */
const loading = new WeakMap();

/**
 * Fetch what a coming page links in its head, without yet applying it.
 * @param {Document} page
 * @returns {Promise<() => void>} switches to exactly that page's stylesheets
 */
export async function loadAssets(page) {
  const wanted = all(LINKS, page).map((link) => {
    const href = link.getAttribute("href");
    const known = all(LINKS).find((other) => other.getAttribute("href") === href);
    if (known) return known;
    const copy = document.head.appendChild(document.importNode(link));
    if (copy.matches("[rel=stylesheet]")) {
      copy.setAttribute("media", "not all");
      const loaded = new Promise((resolve, reject) => {
        copy.onload = resolve;
        copy.onerror = () => reject(copy.remove());
      });
      loading.set(copy, loaded);
    }
    return copy;
  });
  await Promise.all(wanted.map((link) => loading.get(link)));
  return () => {
    for (const link of all("head link[rel=stylesheet]")) {
      link.setAttribute("media", wanted.includes(link) ? "all" : "not all");
    }
  };
}
