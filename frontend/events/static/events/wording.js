/** @import { LiveEvent, State } from "./event.js" */

import { ordinal } from "../rooms/ordinal.js";
import { gettext, language, ngettext } from "../shell/gettext.js";
import { formatClock, formatTime, HOUR_MS } from "../shell/time.js";

/** @typedef {[headline: string, advice: string]} Summary */

/** In the reader's own time zone, which it names. @param {State} state */
export function describeTimes({ opens_at, closes_at }) {
  return new Intl.DateTimeFormat(locale(), {
    ...{ weekday: "short", day: "numeric", month: "short" },
    ...{ hour: "numeric", minute: "2-digit", timeZoneName: "short" },
  }).formatRange(new Date(opens_at), new Date(closes_at));
}

/** @param {State} state */
export function describeRemoval({ expires_at }) {
  const date = new Date(expires_at).toLocaleDateString(locale(), { dateStyle: "long" });
  return gettext(
    "Only members see this event. It is removed on %(date)s, 180 days after it closes.",
    { date },
  );
}

/** The site's language, with the reader's own way of writing dates in it. */
const locale = () => navigator.languages.find((tag) => tag.startsWith(language())) ?? language();

/** @param {number} ms */
function countdown(ms) {
  if (ms < 3 * HOUR_MS) return formatClock(ms + 999);
  if (ms < 48 * HOUR_MS)
    return ngettext("%(count)s hour", "%(count)s hours", Math.round(ms / HOUR_MS));
  return ngettext("%(count)s day", "%(count)s days", Math.round(ms / (24 * HOUR_MS)));
}

/** How the event stands for this player. @param {LiveEvent} event @returns {Summary} */
export function describe(event) {
  const { state, own, stage } = event;
  if (stage === "closed") return describeResult(event);
  if (stage === "coming") {
    const advice =
      state.is_host && state.host_has_looked
        ? gettext("You can open the charts already. Members wait for the opening.")
        : gettext("Nobody gets a clue before then. This page opens by itself.");
    return [
      gettext("Opens in %(time)s", { time: countdown(event.msUntil(state.opens_at)) }),
      advice,
    ];
  }
  const headline = gettext("Closes in %(time)s", {
    time: countdown(event.msUntil(state.closes_at)),
  });
  if (!own) return [headline, gettext("The table follows the members as they play.")];
  if (own.solved === state.charts.length) {
    return [
      headline,
      gettext("You have solved every chart, in %(time)s.", { time: formatTime(own.total_ms) }),
    ];
  }
  return [
    headline,
    gettext(
      "A chart’s clock starts when you open it, and runs until you solve it. Rest in between.",
    ),
  ];
}

/** The line under the player's nickname. @param {LiveEvent} event */
export function describeScore({ own, state, stage }) {
  if (own?.looked) return gettext("You have looked at the charts, so you have no place.");
  if (!own?.place) return stage === "closed" ? "" : gettext("Your first solve gives you a place.");
  return gettext("%(place)s of %(players)s", {
    place: ordinal(own.place),
    players: state.members.length,
  });
}

/** @param {LiveEvent} event @returns {Summary} */
function describeResult({ own, state }) {
  if (!own?.place) return [gettext("The event has closed"), gettext("Its final table is below.")];
  const advice = gettext(
    "You solved %(solved)s of %(charts)s, in %(time)s. Choose one to review your solve.",
    {
      solved: own.solved,
      charts: state.charts.length,
      time: formatTime(own.total_ms),
    },
  );
  return [gettext("You came %(place)s", { place: ordinal(own.place) }), advice];
}
