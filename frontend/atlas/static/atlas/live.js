import { all, setText } from "../shell/elements.js";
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
  const [name, time] = all("bdi, .time", place);
  place.hidden = !record;
  setText(name, record?.name ?? "");
  setText(time, record ? formatTime(record.time_ms) : "");
}
