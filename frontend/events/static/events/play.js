// Beside an event's chart: word of the closing, and the way back to the table after the finish.

import { leaveAfterFinish } from "../play/embedded.js";
import { notify } from "../shell/announce.js";
import { get } from "../shell/api.js";
import { gettext } from "../shell/gettext.js";
import { previous } from "../shell/navigate.js";

const WARNING_MS = 60_000;
/** A timer of over 24 days would go off at once. */
const LONGEST_TIMER_MS = 3_600_000;

/** @param {HTMLElement} root */
export function mount(root) {
  const { code, slug = "" } = root.dataset;
  const path = `events/${code}/`;
  const left = new AbortController();
  let alarm = 0;

  /** @param {number} ms Until the closing, which the host may have moved by the time it comes. */
  function watchClosing(ms) {
    if (left.signal.aborted) return;
    if (ms <= 0)
      return notify(
        gettext("The event has closed. You can finish, but it will not count."),
        "warning",
      );
    if (ms <= WARNING_MS) notify(gettext("The event closes within a minute."), "warning");
    const wait = Math.min(ms > WARNING_MS ? ms - WARNING_MS : ms, LONGEST_TIMER_MS);
    const askAgain = () =>
      get(path).then(
        ({ closes_at, now }) => Date.parse(closes_at) - Date.parse(now),
        () => ms - wait,
      );
    alarm = setTimeout(() => askAgain().then(watchClosing), wait);
  }

  // Otherwise a solved chart is here to be looked at again.
  leaveAfterFinish(slug, `/${path}`, left.signal, previous.startsWith("/accounts/"));
  watchClosing(Number(root.dataset.closesIn));
  return () => {
    left.abort();
    clearTimeout(alarm);
  };
}
