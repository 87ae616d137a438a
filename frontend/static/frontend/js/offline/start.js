// Loaded once the page has, so that it never holds up a first chart.

import { all, byId } from "../site/elements.js";
import { currentPlayer } from "../site/player.js";

// Plain HTTP has no workers, and a player may forbid them. The site then needs its network.
const registered = navigator.serviceWorker?.register("/worker.js").catch(() => undefined);

/** Tell the worker who plays, so that it knows whose charts to offer with no network. */
async function report() {
  const { offline, playerKey } = byId("page").dataset;
  if (offline !== undefined) {
    // A kept page knows nobody, and signing in needs the network.
    for (const link of all(".masthead [data-for]")) link.hidden = true;
  } else if (playerKey) {
    const news = { player: currentPlayer(), atAtlas: all("[data-overlay]").length > 0 };
    const registration = await registered;
    (registration?.active ?? registration?.waiting ?? registration?.installing)?.postMessage(news);
  }
}

function adopt() {
  if (!currentPlayer().adopted.length) return;
  import("./saved.js").then(({ adoptSaved }) => adoptSaved()).catch(() => {});
}

function noticeRelease() {
  const own = new URL("../..", import.meta.url).href;
  const sheets = /** @type {HTMLLinkElement[]} */ (all("link[rel=stylesheet][media=all]"));
  if (sheets.some(({ href }) => href.startsWith(own))) return;
  import("./release.js").then(({ takeNewRelease }) => takeNewRelease()).catch(() => {});
}

document.addEventListener("pagechange", report);
document.addEventListener("pagechange", noticeRelease);
document.addEventListener("playerchange", report);
document.addEventListener("playerchange", adopt);
report();
adopt();
