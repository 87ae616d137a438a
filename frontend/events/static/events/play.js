// Beside an event's chart: word of the closing, and the way back to the table after the finish.

import { LINGER_MS } from "../play/embedded.js";
import { sendFinish } from "../saves/finishes.js";
import { localProgress } from "../saves/progress.js";
import { notify } from "../shell/announce.js";
import { get } from "../shell/api.js";
import { gettext } from "../shell/gettext.js";
import { navigate, previous } from "../shell/navigate.js";

const WARNING_MS = 60_000;
/** A timer of over 24 days would go off at once. */
const LONGEST_TIMER_MS = 3_600_000;

/** @param {HTMLElement} root */
export function mount(root) {
  const { code, slug = "" } = root.dataset;
  const path = `events/${code}/`;
  const left = new AbortController();
  let [alarm, departure] = [0, 0];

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

  function depart() {
    departure ||= setTimeout(() => navigate(`/${path}`, { replace: true }), LINGER_MS);
  }

  /** After signing in again, the finish may get through before the chart is back on screen. */
  async function departIfDelivered() {
    if (localProgress(slug)?.state === "solved" && (await sendFinish(slug)) && !left.signal.aborted)
      depart();
  }

  document.addEventListener("chartfinish", depart, { signal: left.signal });
  if (previous.startsWith("/accounts/")) {
    document.addEventListener("finishdelivered", departIfDelivered, { signal: left.signal });
    departIfDelivered();
  }
  watchClosing(Number(root.dataset.closesIn));
  return () => {
    left.abort();
    clearTimeout(alarm);
    clearTimeout(departure);
  };
}
