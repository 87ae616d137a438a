// Whether the player is at the chart, and what other devices have done with it meanwhile.

/** @import { ChartView } from "./chart-view.js" */
import { notify } from "../shell/announce.js";
import { confirmAction } from "../shell/dialogs.js";
import { part, setText } from "../shell/elements.js";
import { gettext, withTexts } from "../shell/gettext.js";
import { formatClock } from "../shell/time.js";

/** @param {ChartView} view */
export function attend(view) {
  const { root, session, signal } = view;
  const cover = /** @type {HTMLDialogElement | null} */ (part(root, "paused"));
  const settle = () => session.setInView(!signal.aborted && !document.hidden && !cover?.open);
  const onCarryOn = () => {
    view.closePanel();
    view.redraw();
    view.reportProgress();
    notify(gettext("The moves that you made elsewhere are on the board."), "success");
  };
  const putOff = () => session.settleFork(null);
  const offerChoice = () =>
    session.fork && withTexts(import("./two-boards.js")).then(({ choose }) => choose(view), putOff);

  session.hasPause = cover !== null;
  document.addEventListener("visibilitychange", settle, { signal });
  addEventListener("pagehide", () => session.setInView(false), { signal });
  addEventListener("pageshow", settle, { signal });
  cover?.addEventListener("close", settle, { signal });
  cover?.addEventListener("close", () => root.classList.toggle("is-paused", cover.open));
  // The board was still hidden as the cover closed, so the browser could not give it the focus.
  cover?.addEventListener("close", () => view.focus(), { signal });
  signal.addEventListener("abort", putOff);
  signal.addEventListener("abort", settle);
  // A screen that was left on stops counting once moves come from elsewhere, until it is touched.
  for (const type of ["pointerdown", "keydown"]) root.addEventListener(type, settle, { signal });
  session.addEventListener("carryon", onCarryOn, { signal });
  session.addEventListener("fork", offerChoice, { signal });
  session.addEventListener("clockstop", () => cover?.close(), { signal });
  settle();
  offerChoice();
}

/** Cover the board and stop the clock, which ends ranking. @param {ChartView} view */
export async function pause({ root, session, signal }) {
  if (!session.clock || !session.hasPause) return;
  const warning = {
    title: gettext("Pause this solve?"),
    text: gettext(
      "A paused solve is not ranked: its time is yours to see, but goes on no leaderboard.",
    ),
    confirm: gettext("Pause"),
  };
  if (session.isRanked && !(await confirmAction(warning))) return;
  if (signal.aborted || !session.clock) return;
  if (session.isRanked) session.flag("paused");
  session.setInView(false);
  const cover = /** @type {HTMLDialogElement} */ (part(root, "paused"));
  setText(part(cover, "paused-at"), formatClock(session.clock.spent()));
  root.classList.add("is-paused");
  cover.showModal();
}
