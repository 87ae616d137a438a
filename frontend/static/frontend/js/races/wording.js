/** @import { Room } from "./room.js" */

import { formatTime } from "../site/time.js";
import { ordinal } from "./ordinal.js";

/** A name within a sentence, kept from turning the words around it. @param {string} name */
const isolate = (name) => `\u2068${name}\u2069`;

/** How the race stands for this player. @param {Room} room @returns {[headline: string, advice: string]} */
export function describe({ state, own }) {
  const { seats, starts_at, over, rematch } = state;
  const host = seats.find(({ id }) => id === state.host);
  if (!starts_at) {
    if (!own) return ["You are invited", "Everyone gets the same new chart at the same moment."];
    if (seats.length < 2) return ["Invite your rivals", "Send them this link. A race takes two."];
    if (own === host) return ["Ready when you are", "Start once everyone is here."];
    return ["You are in", `${host ? isolate(host.name) : "The host"} will start the race.`];
  }

  const racing = seats.filter(({ place, gave_up }) => !place && !gave_up).length;
  const news = [
    over ? "The race is over." : `${racing} ${racing === 1 ? "is" : "are"} still racing.`,
    rematch ? "A rematch is open." : "",
  ].join(" ");
  if (own?.place) {
    const time = formatTime(own.time_ms ?? 0);
    return [own.place === 1 ? `You won in ${time}` : `You came ${ordinal(own.place)}`, news];
  }
  if (own?.gave_up) return ["You gave up", news];
  if (own) return ["The race is on", "Your entries are kept, and the clock is running."];
  const winner = seats.find(({ place }) => place === 1);
  if (winner) return [`${isolate(winner.name)} won`, news];
  return [over ? "Nobody finished" : "This race has begun", news];
}
