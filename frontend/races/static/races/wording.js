/** @import { Room, Seat, State } from "./room.js" */

import { isolated } from "../rooms/member.js";
import { ordinal } from "../rooms/ordinal.js";
import { gettext, ngettext, paragraph } from "../shell/gettext.js";
import { formatTime } from "../shell/time.js";

/** @typedef {[headline: string, advice: string]} Summary */

/** How the race stands for this player. @param {Room} room @returns {Summary} */
export function describe({ state, own, hasRival }) {
  if (state.removed) {
    return [
      gettext("The host has removed you"),
      gettext("You can watch, or host a race of your own."),
    ];
  }
  return state.starts_at ? describeRace(state, own) : describeLobby(state, own, hasRival);
}

/** @param {State} state @param {Seat | undefined} own @param {boolean} hasRival @returns {Summary} */
function describeLobby({ seats, host: hostId, full, awaited }, own, hasRival) {
  const host = seats.find(({ id }) => id === hostId);
  if (!own && full)
    return [gettext("This race is full"), gettext("Stay to watch, or in case someone leaves.")];
  if (!own)
    return [
      gettext("You are invited"),
      gettext("Everyone gets the same new chart at the same moment."),
    ];
  if (own === host && awaited) {
    const advice = ngettext(
      "%(count)s player from the last race has yet to join.",
      "%(count)s players from the last race have yet to join.",
      awaited,
    );
    return [gettext("Waiting for your rivals"), advice];
  }
  if (seats.length < 2)
    return [gettext("Invite your rivals"), gettext("Send them this link. A race takes two.")];
  if (!hasRival)
    return [gettext("Nobody else is here"), gettext("Wait for them, or send this link to others.")];
  if (own === host) return [gettext("Ready when you are"), gettext("Start once everyone is here.")];
  return [
    gettext("You are in"),
    host
      ? gettext("%(name)s will start the race.", { name: isolated(host.name) })
      : gettext("The host will start the race."),
  ];
}

/** @param {State} state @param {Seat | undefined} own @returns {Summary} */
function describeRace(state, own) {
  const [winner, second] = [1, 2].map((n) => state.seats.find(({ place }) => place === n));
  const news = paragraph(describeRivals(state), describeRematch(state));
  if (own?.place === 1) {
    const lead = second && describeLead(own, second);
    const time = formatTime(own.time_ms ?? 0);
    return [gettext("You won in %(time)s", { time }), paragraph(lead, news)];
  }
  if (own?.place && winner) {
    const place = ordinal(own.place);
    return [gettext("You came %(place)s", { place }), paragraph(describeLag(own, winner), news)];
  }
  if (own?.timed_out) {
    const cause = gettext("You had been away for over ten minutes, and the others were done.");
    return [gettext("The race ended without you"), paragraph(cause, describeRematch(state))];
  }
  if (own?.gave_up) return [gettext("You gave up"), news];
  if (own)
    return [gettext("The race is on"), gettext("Your entries are kept, and the clock is running.")];
  const advice = state.rematch
    ? news
    : paragraph(news, gettext("Stay, and you can join any rematch."));
  if (winner?.deleted) return [gettext("The winner has deleted their account"), advice];
  if (winner) return [gettext("%(name)s won", { name: isolated(winner.name) }), advice];
  return [state.over ? gettext("Nobody finished") : gettext("This race has begun"), advice];
}

/** @param {State} state */
function describeRivals({ seats, over }) {
  if (over) return gettext("The race is over.");
  const unplaced = seats.filter(({ place, gave_up }) => !place && !gave_up);
  const racing = unplaced.filter(({ away }) => !away).length;
  if (racing) {
    return ngettext(
      "%(count)s player is still racing.",
      "%(count)s players are still racing.",
      racing,
    );
  }
  return ngettext(
    "%(count)s player has dropped out, and can still return.",
    "%(count)s players have dropped out, and can still return.",
    unplaced.length,
  );
}

/** @param {State} state */
function describeRematch({ rematch_stage }) {
  const news = {
    open: gettext("A rematch is open."),
    begun: gettext("The rematch has begun."),
    over: gettext("The rematch is over."),
  };
  return rematch_stage && news[rematch_stage];
}

/** @param {State} state */
export function labelRematch({ rematch_stage }) {
  const labels = {
    open: gettext("Join the rematch"),
    begun: gettext("Watch the rematch"),
    over: gettext("See the rematch"),
  };
  return rematch_stage ? labels[rematch_stage] : gettext("Rematch");
}

/** @param {Seat} own @param {Seat} second */
function describeLead(own, second) {
  const [time, name] = [gap(own, second), isolated(second.name)];
  return time
    ? gettext("%(time)s ahead of %(name)s.", { time, name })
    : gettext("A whisker ahead of %(name)s.", { name });
}

/** @param {Seat} own @param {Seat} winner */
function describeLag(own, winner) {
  const [time, name] = [gap(winner, own), isolated(winner.name)];
  return time
    ? gettext("%(time)s behind %(name)s.", { time, name })
    : gettext("A whisker behind %(name)s.", { name });
}

/** Null if it is too small to show. @param {Seat} earlier @param {Seat} later */
function gap(earlier, later) {
  // Between the times as they are shown, in tenths.
  const shown = (/** @type {Seat} */ { time_ms }) => Math.floor((time_ms ?? 0) / 100) * 100;
  const ms = shown(later) - shown(earlier);
  if (ms < 100) return null;
  return ms < 60_000 ? gettext("%(seconds)s s", { seconds: ms / 1000 }) : formatTime(ms);
}

/** Who has come and gone, for those who cannot see the list. @param {Seat[]} before @param {State} state */
export function describeArrivals(before, { seats, you }) {
  /** @param {Seat[]} these @param {Seat[]} those */
  const missing = (these, those) =>
    these.filter(({ id }) => id !== you && !those.some((seat) => seat.id === id));
  return paragraph(
    ...missing(seats, before).map(({ name }) => gettext("%(name)s joined.", { name })),
    ...missing(before, seats).map(({ name }) => gettext("%(name)s left.", { name })),
  );
}
