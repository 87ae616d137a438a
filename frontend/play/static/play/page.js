/** @import { Delivery } from "../saves/finishes.js" */
/** @import { Session } from "./session.js" */

import { announce } from "../shell/announce.js";
import { byId, part, setText } from "../shell/elements.js";
import { gettext, withTexts } from "../shell/gettext.js";
import { navigate } from "../shell/navigate.js";
import { isSignedOut } from "../shell/player.js";
import { followSignIn } from "../shell/presence.js";
import { formatTime } from "../shell/time.js";
import { attend } from "./attendance.js";
import { ChartView } from "./chart-view.js";
import { createCommands, leave, reportUnloaded } from "./commands.js";
import { listen } from "./controls.js";
import { celebrate } from "./finish.js";
import { loadDrawing, loadInput } from "./games.js";
import { forget, isOpenElsewhere, openSession } from "./opening.js";
import { isRace, showStatus } from "./status.js";
import { keepAwake } from "./wake-lock.js";

/** @param {HTMLElement} root */
export function mount(root) {
  // Opening would spend the only first solve on a chart that cannot be drawn.
  if (!byId("outdated").hidden) return;
  let shown = new AbortController();
  const show = (takeOver = false) => {
    shown.abort();
    shown = new AbortController();
    open(root, takeOver, show, shown.signal);
  };
  show();
  return () => shown.abort();
}

/**
 * @param {HTMLElement} root @param {boolean} takeOver @param {(takeOver?: boolean) => void} again
 * @param {AbortSignal} signal
 */
async function open(root, takeOver, again, signal) {
  const { slug = "", kind = "", openPath = "", title = "", subtitle = "" } = root.dataset;
  root.classList.remove("is-ready");
  part(root, "gate").hidden = true;
  /** @param {string} text @param {string} label @param {() => void} proceed */
  const gate = (text, label, proceed) => showGate(root, text, label, proceed, signal);
  try {
    // The clock starts with the post, so all else must be ready before it.
    const [{ draw }, { createInput }] = await Promise.all([loadDrawing(kind), loadInput(kind)]);
    await whenVisible();
    await followSignIn();
    const elsewhere = !takeOver && (await isOpenElsewhere(slug));
    if (signal.aborted) return;
    if (elsewhere) {
      const text =
        "aboutTime" in root.dataset
          ? gettext(
              "This chart is open in another tab. If you take over, the table shows a reload.",
            )
          : gettext(
              "This chart is open in another tab. If you take over, your time is not ranked.",
            );
      return gate(text, gettext("Take over"), () => again(true));
    }
    const session = await openSession(slug, openPath, takeOver, [title, subtitle]);
    if (signal.aborted) return;
    showStatus(root, session, signal);
    play(new ChartView(root, session, draw, createInput, signal), () => remedy(session, again));
  } catch (error) {
    const cause = /** @type {Error} */ (error).message;
    const text = gettext("This chart did not open. %(cause)s", { cause });
    gate(text, gettext("Try again"), () => again(takeOver));
  }
}

/** Do what the notice of trouble offers.
 * @param {Session} session @param {(takeOver: boolean) => void} again */
function remedy(session, again) {
  const { problem, slug } = session.save;
  // In the same page load, so the clock runs on and the time still counts.
  if (isSignedOut) return navigate(`/accounts/login/?next=${location.pathname}`);
  if (problem === "damaged") return session.replaceSave();
  if (problem === "full") {
    return withTexts(import("./making-room.js")).then(
      ({ makeRoom }) => makeRoom(session),
      reportUnloaded,
    );
  }
  forget(slug);
  again(true);
}

/** A page opened in the background must not start its clock. */
async function whenVisible() {
  while (document.hidden) {
    await new Promise((wake) =>
      document.addEventListener("visibilitychange", wake, { once: true }),
    );
  }
}

/**
 * A question in the board's place.
 * @param {HTMLElement} root @param {string} text @param {string} label @param {() => void} proceed
 * @param {AbortSignal} signal
 */
function showGate(root, text, label, proceed, signal) {
  const button = part(root, "proceed");
  setText(part(root, "gate-text"), text);
  setText(button, label);
  button.addEventListener("click", proceed, { signal });
  part(root, "gate").hidden = false;
  button.focus();
  document.addEventListener("keydown", ({ key }) => key === "Escape" && leave(root), { signal });
}

/** @param {ChartView} view @param {() => unknown} onRemedy */
function play(view, onRemedy) {
  const { root, session, signal } = view;
  listen(view, { ...createCommands(view), remedy: onRemedy });
  const onFinish = () => {
    const time = formatTime(session.timeMs ?? 0);
    if (session.practice) announce(gettext("Solved in Practice."));
    else announce(gettext("Solved in %(time)s.", { time }));
    if (!isRace(root)) celebrate(view);
  };
  const onDelivery = (/** @type {Event} */ event) => {
    const { detail } = /** @type {CustomEvent<Delivery>} */ (event);
    if (detail.slug !== session.save.slug) return;
    root.dispatchEvent(new CustomEvent("chartfinish", { bubbles: true, detail }));
  };
  session.addEventListener("finish", onFinish, { signal });
  document.addEventListener("finishdelivered", onDelivery, { signal });
  // Fetched once play is under way, in case the network then fails.
  const prefetch = () => withTexts(import("./overview.js")).catch(() => {});
  session.addEventListener("change", prefetch, { signal, once: true });
  attend(view);
  keepAwake(session, signal);
  root.classList.add("is-ready");
  view.focus();
  view.reportProgress();
}
