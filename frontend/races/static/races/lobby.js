// The room's own page: the lobby, then the standings, then the results.

import { PATIENCE_MS, showWait } from "../new_charts/waiting.js";
import { showParts, wireButtons, wireForm } from "../rooms/actions.js";
import { editMember } from "../rooms/member.js";
import { announce } from "../shell/announce.js";
import { post } from "../shell/api.js";
import { confirmAction } from "../shell/dialogs.js";
import { all, part, setText } from "../shell/elements.js";
import { gettext, ngettext } from "../shell/gettext.js";
import { navigate } from "../shell/navigate.js";
/** @import { Room } from "./room.js" */
import { racePart, showRosters } from "./roster.js";
import { enterRoom } from "./seat.js";
import { describe, describeArrivals, labelRematch } from "./wording.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const left = new AbortController();
  const room = enterRoom(root, left.signal);
  let awaitsStart = room.msToStart > 0;
  let { seats } = room.state;

  function update() {
    show(root, room);
    const news = describeArrivals(seats, room.state);
    if (news) announce(news);
    seats = room.state.seats;
    if (awaitsStart && room.isRacing) navigate(`${room.url}play/`, { replace: true });
    awaitsStart &&= !room.isRacing;
  }

  wireButtons(root, createActions(room));
  wireForm(all("form[data-when=join]", root)[0], (fields) => room.act("join", fields));
  /** The site's own way back leads to the chart, which would send a player here again. */
  const goBack = (/** @type {Event} */ event) => {
    const { detail } = /** @type {CustomEvent<string>} */ (event);
    if (detail !== "b" || room.isRacing || all("dialog[open]").length) return;
    event.preventDefault();
    navigate("/races/");
  };
  document.addEventListener("padinput", goBack, { signal: left.signal });
  room.addEventListener("change", update);
  update();
  root.classList.add("is-ready");
  if (room.isRacing) all("a[data-when=racing]", root)[0].focus();
  return () => left.abort();
}

/** @param {Room} room @returns {Record<string, (button: HTMLElement) => Promise<unknown>>} */
function createActions(room) {
  return {
    join: () => room.act("join"),
    leave: () => room.act("leave"),
    start: () => room.act("start"),
    async edit(button) {
      const seat = room.state.seats.find(({ id }) => id === Number(button.dataset.member));
      if (seat) await editMember(room, seat);
    },
    async giveUp() {
      const isSure = await confirmAction({
        title: gettext("Give up this race?"),
        text: gettext("You can rejoin for as long as someone else is still racing."),
        confirm: gettext("Give up"),
      });
      if (isSure) await room.act("leave");
    },
    async rematch() {
      const { rematch, rematch_stage } = room.state;
      // Posting would take back a seat that was given up there.
      if (rematch && rematch_stage !== "open") return navigate(`/races/${rematch}/`);
      const answer = showWait(post(`${room.path}rematch/`, {}, PATIENCE_MS));
      const { code } = await answer.catch((error) => {
        // Too late for a seat, but not to watch.
        if (error.status === 409 && room.state.rematch) return { code: room.state.rematch };
        throw error;
      });
      await navigate(`/races/${code}/`);
    },
  };
}

/** @param {HTMLElement} root @param {Room} room */
function show(root, room) {
  const { state, own, isRacing } = room;
  const { seats, over } = state;
  const lobby = !state.starts_at;
  const isSettled = seats.every(({ place, gave_up, away }) => place || gave_up || away);
  /** @type {Record<string, unknown>} */
  const applies = {
    lobby,
    over,
    invite: lobby && own,
    join: lobby && !own && !state.full && !state.removed,
    leave: lobby && own,
    start: lobby && own?.id === state.host,
    racing: isRacing,
    rejoin: own?.gave_up && !over,
    rematch: !lobby && !isRacing && (own || state.rematch),
    placed: own?.place,
    review: over && own?.place,
    won: own?.place === 1,
    claim: state.claimable,
    marks: seats.some(({ returned }) => returned),
    offline: room.isOffline,
  };
  showParts(root, applies, racePart(root, "headline"));

  const [headline, advice] = describe(room);
  setText(racePart(root, "headline"), headline);
  setText(racePart(root, "advice"), advice);
  setText(racePart(root, "medal"), String(own?.place ?? ""));
  part(root, "copy").classList.toggle("primary", !room.hasRival && !state.awaited);
  setText(racePart(root, "rematch"), labelRematch(state));
  const onceStarted = isSettled ? gettext("Results") : gettext("Standings");
  setText(racePart(root, "roster-title"), lobby ? gettext("Players") : onceStarted);
  setText(racePart(root, "count"), ngettext("%(count)s player", "%(count)s players", seats.length));
  all("[data-do=start]", root)[0].ariaDisabled = String(!room.hasRival);
  all("[data-when=claim]", root)[0].dataset.attempt = state.claimable ?? "";
  if (state.chart) {
    racePart(root, "board").setAttribute("href", `/charts/${state.chart}/leaderboard/`);
    racePart(root, "review").setAttribute("href", `/charts/${state.chart}/review/`);
    for (const link of ["board", "review"]) htmx.process(racePart(root, link));
  }
  showRosters(root, state);
}
