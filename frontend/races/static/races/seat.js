// A seat outlasts its room's pages. Elsewhere on the site its player is told of the start, and is
// not taken for one who has dropped out.

import { showToast } from "../shell/announce.js";
import { ApiError, get } from "../shell/api.js";
import { make } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { navigate } from "../shell/navigate.js";
import { Room } from "./room.js";
import { rememberedRace, rememberRace } from "./seat-memory.js";

/** A racer who stays on other pages for longer is away, so that the race can end without them. */
const LONGEST_ELSEWHERE_MS = 10 * 60_000;

/** @type {AbortController | null} */
let watch = null;

/** The room that a page shows, followed until the page is left.
 * @param {HTMLElement} root @param {AbortSignal} signal */
export function enterRoom(root, signal) {
  const room = new Room(JSON.parse(root.dataset.room ?? ""), signal);
  const { code } = room.state;
  function remember() {
    if (hasRaceAhead(room)) {
      stopWatching();
      rememberRace(code);
    } else if (rememberedRace() === code) forget();
  }
  room.addEventListener("change", remember);
  room.addEventListener("gone", () => navigate(room.url, { replace: true }));
  remember();
  return room;
}

/** Follow the race in which this tab has a seat, unless the page does. */
export async function watchSeat() {
  const code = rememberedRace();
  if (watch || !code || location.pathname.startsWith(`/races/${code}/`)) return;
  watch = new AbortController();
  const { signal } = watch;
  const answer = await get(`races/${code}/`).catch((error) => error);
  if (signal.aborted) return;
  if (answer instanceof ApiError) return answer.status === 404 ? forget() : stopWatching();

  // In the lobby they count as away, or a host who has wandered off would hold up the room.
  const room = new Room(answer, signal, { isPresent: false });
  let racingSince = 0;
  function update() {
    if (!hasRaceAhead(room)) return forget();
    if (!room.isRacing) return;
    if (!racingSince) showNotice(room, signal);
    racingSince ||= performance.now();
    room.isPresent = performance.now() - racingSince < LONGEST_ELSEWHERE_MS;
  }
  function askAgain() {
    stopWatching();
    watchSeat();
  }
  room.addEventListener("change", update);
  room.addEventListener("gone", forget);
  document.addEventListener("playerchange", askAgain, { signal });
  update();
}

/** @param {Room} room */
function hasRaceAhead({ own, state, isRacing }) {
  return Boolean(own && (isRacing || !state.starts_at));
}

function stopWatching() {
  watch?.abort();
  watch = null;
}

function forget() {
  rememberRace(null);
  stopWatching();
}

/** It stays until it is used, and takes no focus from a chart in play.
 * @param {Room} room @param {AbortSignal} signal */
function showNotice(room, signal) {
  const link = make("a", "button primary", gettext("Go to the race"));
  link.setAttribute("href", `${room.url}play/`);
  const dismiss = make("button", "button quiet square", "×");
  dismiss.setAttribute("aria-label", gettext("Dismiss"));
  const notice = make("div", "notice lasting", make("span", "", gettext("Your race has started.")));
  notice.append(link, dismiss);
  dismiss.addEventListener("click", () => notice.remove());
  signal.addEventListener("abort", () => notice.remove());
  showToast(notice);
  htmx.process(notice);
}
