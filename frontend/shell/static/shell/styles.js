import { all } from "./elements.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** Apply a tool's stylesheet until the next page. @param {string} name As given to `{% static %}`. */
export async function loadStyles(name) {
  const { pathname } = new URL(`../${name}`, import.meta.url);
  const known = all("link[rel=stylesheet]").find((link) => link.getAttribute("href") === pathname);
  const link = known ?? Object.assign(document.createElement("link"), { rel: "stylesheet" });
  link.setAttribute("media", "all");
  if (!known) {
    link.setAttribute("href", pathname);
    const loaded = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => reject(link.remove());
    });
    loading.set(name, loaded);
    document.head.append(link);
  }
  await loading.get(name);
}
