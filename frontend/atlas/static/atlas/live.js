import { all, make } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { follow } from "../shell/socket.js";
import { formatTime } from "../shell/time.js";

/** @typedef {{name: string, time_ms: number}} FastestClaim */

/** Keep the record on each of the page's tiles up to date. */
export function mount() {
  const left = new AbortController();
  /** @param {{whole: boolean, records: Record<string, FastestClaim | null>}} message */
  const update = ({ whole, records }) => {
    const changed = new Map(Object.entries(records));
    for (const place of all("[data-record]")) {
      const slug = place.dataset.record ?? "";
      if (whole || changed.has(slug)) show(place, changed.get(slug));
    }
  };
  follow("atlas/", update, left.signal);
  return () => left.abort();
}

/** @param {HTMLElement} place @param {FastestClaim | null | undefined} record */
function show(place, record) {
  if (!record) return place.replaceChildren();
  const [name, time] = [record.name, formatTime(record.time_ms)];
  const [shownName, shownTime] = all("bdi, .time", place).map((part) => part.textContent);
  // A socket's first message is mostly what the page has, and a click may be half made.
  if (name === shownName && time === shownTime) return;
  const label = make("span", "visually-hidden", gettext("Fastest:"));
  place.replaceChildren(label, " ", make("bdi", "", name), " ", make("span", "time", time));
}
