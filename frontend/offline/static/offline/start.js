// Loaded once the worker is installed, so that it never holds up a first chart.

import { all, byId } from "../shell/elements.js";
import { language } from "../shell/gettext.js";
import { currentPlayer } from "../shell/player.js";

/** Tell the worker who plays, so that it knows whose charts to offer with no network. */
async function report() {
  const { offline, playerKey } = byId("screen").dataset;
  if (offline !== undefined) {
    // A kept page knows nobody, and signing in needs the network.
    for (const link of all(".masthead [data-for]")) link.hidden = true;
  } else if (playerKey) {
    const atAtlas = all("[data-overlay]").length > 0;
    const news = { player: currentPlayer(), atAtlas, language: language() };
    (await navigator.serviceWorker.ready).active?.postMessage(news);
  }
}

function adopt() {
  if (!currentPlayer().adopted.length) return;
  import("./saved.js").then(({ adoptSaved }) => adoptSaved()).catch(() => {});
}

function noticeRelease() {
  const own = new URL("..", import.meta.url).href;
  const sheets = /** @type {HTMLLinkElement[]} */ (all("link[rel=stylesheet][media=all]"));
  // A page that was loaded whole has none of these, and is of its own release.
  if (!sheets.length || sheets.some(({ href }) => href.startsWith(own))) return;
  import("./release.js").then(({ takeNewRelease }) => takeNewRelease()).catch(() => {});
}

document.addEventListener("pagechange", report);
document.addEventListener("pagechange", noticeRelease);
document.addEventListener("playerchange", report);
document.addEventListener("playerchange", adopt);
report();
adopt();
noticeRelease();
