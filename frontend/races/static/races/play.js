// The countdown, and the rivals beside the chart. Nothing here moves the board or takes the focus.

/** @import { Room, State } from "./room.js" */
import { LINGER_MS, revealChart } from "../play/embedded.js";
import { ordinal } from "../rooms/ordinal.js";
import { announce } from "../shell/announce.js";
import { all, make, setText } from "../shell/elements.js";
import { gettext, ngettext } from "../shell/gettext.js";
import { navigate } from "../shell/navigate.js";
import { racePart, scoreOf, showRosters, showTags, standings } from "./roster.js";
import { enterRoom } from "./seat.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const left = new AbortController();
  const room = enterRoom(root, left.signal);
  const placed = new Set(room.state.seats.filter(({ place }) => place).map(({ id }) => id));
  const { title } = document;
  let [countdown, departure] = [0, 0];

  function count() {
    const ms = room.msToStart;
    const text = ms > 0 ? String(Math.ceil(ms / 1000)) : gettext("Go!");
    // For a player who is waiting in another tab.
    document.title = document.hidden ? `${text} ${title}` : title;
    if (ms <= 0) return revealChart(racePart(root, "chart"), racePart(root, "countdown"));
    const seconds = racePart(root, "seconds");
    if (seconds.textContent !== text) {
      announce(text);
      // A new element, so that its animation runs again.
      seconds.replaceChildren(make("span", "", text));
    }
    // In short steps, since each answer from the server sets the clock more exactly.
    countdown = setTimeout(count, Math.min(ms, 100));
  }

  function depart() {
    departure ||= setTimeout(() => navigate(room.url, { replace: true }), LINGER_MS);
  }

  function update() {
    showRosters(root, room.state);
    showStrip(root, room);
    for (const { id, name, place } of room.state.seats) {
      if (place && !placed.has(id)) {
        const values = { name, place: ordinal(place) };
        announce(
          id === room.state.you
            ? gettext("You came %(place)s.", values)
            : gettext("%(name)s came %(place)s.", values),
        );
      }
      if (place) placed.add(id);
    }
    if (room.own && !room.isRacing) depart();
  }

  root.addEventListener("chartchange", (event) => {
    room.reportFilled(/** @type {CustomEvent} */ (event).detail.filled);
  });
  root.addEventListener("chartfinish", depart);
  room.addEventListener("change", update);
  update();
  count();
  return () => {
    left.abort();
    clearTimeout(countdown);
    clearTimeout(departure);
  };
}

/** The strip above the chart: the player's position, the best rival, and a boat for everyone.
 * @param {HTMLElement} root @param {Room} room */
function showStrip(root, { state, own, isOffline }) {
  const order = standings(state);
  const rival = order.find((seat) => seat !== own);
  // Players with as many cells share a position.
  const rank = own?.place ?? order.findIndex((s) => !s.place && s.filled === own?.filled) + 1;
  const hasBegun = rank > 0 && order.some(({ filled }) => filled);
  const position = hasBegun
    ? gettext("%(place)s of %(players)s", { place: ordinal(rank), players: order.length })
    : ngettext("%(count)s racing", "%(count)s racing", order.length);
  for (const label of all("[data-race=position]", root)) {
    setText(label, isOffline ? gettext("Offline") : position);
  }
  if (rival) {
    setText(racePart(root, "rival"), rival.name);
    const score = scoreOf(rival, state);
    const shown = rival.place === 1 ? gettext("won in %(time)s", { time: score }) : score;
    setText(racePart(root, "rival-score"), shown);
    showTags(racePart(root, "rival-tags"), rival, state);
  }
  showCourse(racePart(root, "course"), state);
}

/** @param {HTMLElement} course @param {State} state */
function showCourse(course, { seats, you, cell_count }) {
  while (course.children.length > seats.length) course.lastElementChild?.remove();
  while (course.children.length < seats.length) course.append(document.createElement("i"));
  all("i", course).forEach((boat, index) => {
    const seat = seats[index];
    boat.hidden = seat.gave_up;
    boat.classList.toggle("is-own", seat.id === you);
    boat.style.setProperty("--done", String(seat.filled / cell_count));
  });
}
