// A page belongs to one player. Once another tab, or Back, finds somebody else in the browser, the
// page is emptied. It returns if its player does.

import { get } from "./api.js";
import { closeDialogs } from "./dialogs.js";
import { byId, make } from "./elements.js";
import { gettext } from "./gettext.js";
import { unmount } from "./modules.js";
import { navigate } from "./navigate.js";
import { currentPlayer, isHere, keysHere, notePlayer } from "./player.js";

/** Not every browser tells a page that a cookie has changed. */
const CHECK_MS = 500;
const PATIENCE_MS = 8000;

/** @type {Promise<unknown> | null} */
let following = null;

export function watchPresence() {
  // A page that is on its way names its own player.
  const check = () => "loading" in document.documentElement.dataset || checkPresence();
  setInterval(check, CHECK_MS);
  document.addEventListener("visibilitychange", check);
  addEventListener("pageshow", checkPresence);
}

export function checkPresence() {
  const { key } = currentPlayer();
  const { dataset } = byId("screen");
  if (!("emptied" in dataset)) return isHere(key) ? followSignIn() : emptyPage();
  if (keysHere()[0] !== key) return;
  delete dataset.emptied;
  navigate(location.href, { replace: true });
}

/** Where the page's guest has signed in from another tab, go on as the account. */
export async function followSignIn() {
  const { key } = currentPlayer();
  if (keysHere().indexOf(key) < 1) return;
  following ??= refreshPlayer()
    .catch(({ status }) => status === 403 && emptyPage())
    .finally(() => {
      following = null;
    });
  await following;
}

/** Hear of a sign-in or a new name. The server refuses this if the page's player has left. */
export async function refreshPlayer() {
  notePlayer(await get("me/", PATIENCE_MS));
  return currentPlayer();
}

function emptyPage() {
  closeDialogs();
  for (const id of ["announcer", "toasts"]) byId(id).replaceChildren();
  const heading = make("h1", "", gettext("The player has changed"));
  const text = gettext(
    "Somebody has signed in or out since this page was shown. Its player’s moves are kept for them.",
  );
  const link = Object.assign(make("a", "button primary", gettext("Go to the atlas")), {
    href: "/",
  });
  const main = make("main", "emptied stack", heading, make("p", "", text), link);
  const page = Object.assign(make("div", "", main), { id: "screen" });
  page.dataset.emptied = "";
  unmount(byId("screen"));
  byId("screen").replaceWith(page);
  if ("htmx" in window) htmx.process(page);
  document.title = heading.textContent;
  heading.tabIndex = -1;
  heading.focus();
}
