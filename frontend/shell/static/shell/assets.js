import { all } from "./elements.js";

const LINKS = "head link:is([rel=stylesheet], [rel=modulepreload], [rel=prefetch])";

/** @type {WeakMap<Element, Promise<unknown>>} */
const loading = new WeakMap();

/** @param {Element} link */
const identify = (link) => `${link.getAttribute("rel")} ${link.getAttribute("href")}`;

/** This page's own links to the same files, once their styles have come. New ones are not applied.
 * @param {Element[]} links */
export async function fetchLinked(links) {
  const known = new Map(all(LINKS).map((link) => [identify(link), link]));
  const own = links.map((link) => {
    const twin = known.get(identify(link));
    if (twin) return twin;
    const copy = document.head.appendChild(/** @type {HTMLElement} */ (document.importNode(link)));
    if (copy.matches("[rel=stylesheet]")) {
      copy.setAttribute("media", "not all");
      const loaded = new Promise((resolve, reject) => {
        copy.onload = resolve;
        copy.onerror = () => reject(copy.remove());
      });
      loading.set(copy, loaded);
    }
    known.set(identify(link), copy);
    return copy;
  });
  await Promise.all(own.map((link) => loading.get(link)));
  return own;
}

/**
 * Fetch what a coming page links in its head.
 * @param {Document} page
 * @returns {Promise<() => void>} switches to exactly that page's stylesheets
 */
export async function loadAssets(page) {
  const wanted = await fetchLinked(all(LINKS, page));
  return () => {
    for (const link of all("head link[rel=stylesheet]")) {
      link.setAttribute("media", wanted.includes(link) ? "all" : "not all");
    }
  };
}
