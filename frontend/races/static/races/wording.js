/** @import { Room, Seat, State } from "./room.js" */

import { formatTime } from "../shell/time.js";
import { ordinal } from "./ordinal.js";

/** @typedef {[headline: string, advice: string]} Summary */

const REMATCH_NEWS = {
  open: "A rematch is open.",
  begun: "The rematch has begun.",
  over: "The rematch is over.",
};

/** A name within a sentence, kept from turning the words around it. @param {Seat} seat */
const nameOf = ({ name }) => `\u2068${name}\u2069`;

/** @param {...(string | undefined | null)} sentences */
const paragraph = (...sentences) => sentences.filter(Boolean).join(" ");

/** How the race stands for this player. @param {Room} room @returns {Summary} */
export function describe({ state, own, hasRival }) {
  return state.starts_at ? describeRace(state, own) : describeLobby(state, own, hasRival);
}

/** @param {State} state @param {Seat | undefined} own @param {boolean} hasRival @returns {Summary} */
function describeLobby({ seats, host: hostId, full, awaited }, own, hasRival) {
  const host = seats.find(({ id }) => id === hostId);
  if (!own && full) return ["This room is full", "Stay to watch, or in case someone leaves."];
  if (!own) return ["You are invited", "Everyone gets the same new chart at the same moment."];
  if (own === host && awaited) {
    const advice =
      awaited === 1
        ? "1 player from the last race has yet to join."
        : `${awaited} players from the last race have yet to join.`;
    return ["Waiting for your rivals", advice];
  }
  if (seats.length < 2) return ["Invite your rivals", "Send them this link. A race takes two."];
  if (!hasRival) return ["Nobody else is here", "Wait for them, or send this link to others."];
  if (own === host) return ["Ready when you are", "Start once everyone is here."];
  return [
    "You are in",
    host ? `${nameOf(host)} will start the race.` : "The host will start the race.",
  ];
}

/** @param {State} state @param {Seat | undefined} own @returns {Summary} */
function describeRace(state, own) {
  const [winner, second] = [1, 2].map((n) => state.seats.find(({ place }) => place === n));
  const news = paragraph(describeField(state), describeRematch(state));
  if (own?.place === 1) {
    const lead = second && describeLead(own, second);
    return [`You won in ${formatTime(own.time_ms ?? 0)}`, paragraph(lead, news)];
  }
  if (own?.place && winner) {
    return [`You came ${ordinal(own.place)}`, paragraph(describeLag(own, winner), news)];
  }
  if (own?.timed_out) {
    const cause = "You had been away for over ten minutes, and the others were done.";
    return ["The race ended without you", paragraph(cause, describeRematch(state))];
  }
  if (own?.gave_up) return ["You gave up", news];
  if (own) return ["The race is on", "Your entries are kept, and the clock is running."];
  const advice = state.rematch ? news : paragraph(news, "Stay, and you can join any rematch.");
  if (winner?.deleted) return ["The winner has deleted their account", advice];
  if (winner) return [`${nameOf(winner)} won`, advice];
  return [state.over ? "Nobody finished" : "This race has begun", advice];
}

/** @param {State} state */
function describeField({ seats, over }) {
  if (over) return "The race is over.";
  const unplaced = seats.filter(({ place, gave_up }) => !place && !gave_up);
  const racing = unplaced.filter(({ away }) => !away).length;
  if (racing === 1) return "1 player is still racing.";
  if (racing) return `${racing} players are still racing.`;
  if (unplaced.length === 1) return "1 player has dropped out, and can still return.";
  return `${unplaced.length} players have dropped out, and can still return.`;
}

/** @param {State} state */
const describeRematch = ({ rematch_stage }) => rematch_stage && REMATCH_NEWS[rematch_stage];

/** @param {Seat} own @param {Seat} second */
function describeLead(own, second) {
  const [lead, name] = [gap(own, second), nameOf(second)];
  return lead ? `${lead} ahead of ${name}.` : `A whisker ahead of ${name}.`;
}

/** @param {Seat} own @param {Seat} winner */
function describeLag(own, winner) {
  const [lag, name] = [gap(winner, own), nameOf(winner)];
  return lag ? `${lag} behind ${name}.` : `A whisker behind ${name}.`;
}

/** Null if it is too small to show. @param {Seat} earlier @param {Seat} later */
function gap(earlier, later) {
  // Between the times as they are shown, in tenths.
  const shown = (/** @type {Seat} */ { time_ms }) => Math.floor((time_ms ?? 0) / 100) * 100;
  const ms = shown(later) - shown(earlier);
  if (ms < 100) return null;
  return ms < 60_000 ? `${ms / 1000} s` : formatTime(ms);
}

/** Who has come and gone, for those who cannot see the list. @param {Seat[]} before @param {State} state */
export function describeComings(before, { seats, you }) {
  /** @param {Seat[]} these @param {Seat[]} those */
  const missing = (these, those) =>
    these.filter(({ id }) => id !== you && !those.some((seat) => seat.id === id));
  return paragraph(
    ...missing(seats, before).map(({ name }) => `${name} joined.`),
    ...missing(before, seats).map(({ name }) => `${name} left.`),
  );
}
