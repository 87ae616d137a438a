/** @import { Room, Seat, State } from "./room.js" */

import { plural } from "../site/plural.js";
import { formatTime } from "../site/time.js";
import { ordinal } from "./ordinal.js";

/** @typedef {[headline: string, advice: string]} Tidings */

/** A name within a sentence, kept from turning the words around it. @param {Seat} seat */
const nameOf = ({ name }) => `\u2068${name}\u2069`;

/** @param {number} count @param {string} one @param {string} several */
const players = (count, one, several) =>
  `${plural(count, "player")} ${count === 1 ? one : several}`;

/** How the race stands for this player. @param {Room} room @returns {Tidings} */
export function describe({ state, own, hasRival }) {
  return state.starts_at ? describeRace(state, own) : describeLobby(state, own, hasRival);
}

/** @param {State} state @param {Seat | undefined} own @param {boolean} hasRival @returns {Tidings} */
function describeLobby({ seats, host: hostId, full, awaited }, own, hasRival) {
  const host = seats.find(({ id }) => id === hostId);
  if (!own && full) return ["This room is full", "Stay to watch, or in case someone leaves."];
  if (!own) return ["You are invited", "Everyone gets the same new chart at the same moment."];
  if (own === host && awaited) {
    const missing = players(awaited, "from the last race has", "from the last race have");
    return ["Waiting for your rivals", `${missing} yet to join.`];
  }
  if (seats.length < 2) return ["Invite your rivals", "Send them this link. A race takes two."];
  if (!hasRival) return ["Nobody else is here", "Wait for them, or send this link to others."];
  if (own === host) return ["Ready when you are", "Start once everyone is here."];
  return ["You are in", `${host ? nameOf(host) : "The host"} will start the race.`];
}

/** @param {State} state @param {Seat | undefined} own @returns {Tidings} */
function describeRace(state, own) {
  const [winner, second] = [1, 2].map((n) => state.seats.find(({ place }) => place === n));
  const news = `${describeField(state)}${state.rematch ? " A rematch is open." : ""}`;
  if (own?.place === 1) {
    const lead = second ? `${gap(own, second)} ahead of ${nameOf(second)}. ` : "";
    return [`You won in ${formatTime(own.time_ms ?? 0)}`, lead + news];
  }
  if (own?.place && winner) {
    const lag = `${gap(winner, own)} behind ${nameOf(winner)}.`;
    return [`You came ${ordinal(own.place)}`, `${lag} ${news}`];
  }
  if (own?.gave_up) return ["You gave up", news];
  if (own) return ["The race is on", "Your entries are kept, and the clock is running."];
  const advice = state.rematch ? news : `${news} Stay, and you can join any rematch.`;
  if (winner) return [`${nameOf(winner)} won`, advice];
  return [state.over ? "Nobody finished" : "This race has begun", advice];
}

/** @param {State} state */
function describeField({ seats, over }) {
  if (over) return "The race is over.";
  const unplaced = seats.filter(({ place, gave_up }) => !place && !gave_up);
  const racing = unplaced.filter(({ away }) => !away).length;
  if (racing) return `${players(racing, "is", "are")} still racing.`;
  return `${players(unplaced.length, "has", "have")} dropped out, and can still return.`;
}

/** @param {Seat} earlier @param {Seat} later */
function gap(earlier, later) {
  // Between the times as they are shown, in tenths.
  const shown = (/** @type {Seat} */ { time_ms }) => Math.floor((time_ms ?? 0) / 100) * 100;
  const ms = shown(later) - shown(earlier);
  if (ms < 100) return "A whisker";
  return ms < 60_000 ? `${ms / 1000} s` : formatTime(ms);
}

/** Who has come and gone, for those who cannot see the list. @param {Seat[]} before @param {State} state */
export function describeComings(before, { seats, you }) {
  /** @param {Seat[]} these @param {Seat[]} those @param {string} verb */
  const missing = (these, those, verb) =>
    these
      .filter(({ id }) => id !== you && !those.some((seat) => seat.id === id))
      .map(({ name }) => `${name} ${verb}.`);
  return [...missing(seats, before, "joined"), ...missing(before, seats, "left")].join(" ");
}
