/** @import { Session } from "./session.js" */
/** @import { Flag, StorageProblem } from "./types.js" */

import { isUnsent } from "../saves/finishes.js";
import { notify } from "../shell/announce.js";
import { part, setText } from "../shell/elements.js";
import { isSignedOut } from "../shell/player.js";
import { getSetting } from "../shell/settings.js";
import { formatClock, formatTime, HOUR_MS } from "../shell/time.js";

/** @type {Record<Flag, string>} */
const CAUSES = {
  reloaded: "the page was reloaded or closed during the solve",
  "other-tab": "the chart was opened in another tab",
  interrupted: "the chart had been opened before",
  "clock-jumped": "this device slept, or its clock jumped",
  suspended: "the browser suspended the page",
  discontinuous: "the clock did not run steadily",
  assisted: "you took a hint",
  saved: "you saved the chart for offline",
  imported: "its progress came from a file",
  "too-long": "the solve took more than 20,000 moves",
};

/** @type {Record<StorageProblem, [text: string, remedy?: string]>} */
const PROBLEMS = {
  blocked: ["This browser blocks storage, so your moves last only until you close the page."],
  full: ["The browser’s storage is full, so your latest moves are not saved.", "Make room"],
  damaged: ["This chart’s save is damaged, so your moves are not saved.", "Replace it"],
  newer: ["A newer version wrote this chart’s save. Reload to use it: moves here are not saved."],
  "other-tab": ["Another tab has changed this chart, so moves here are not saved.", "Take over"],
};

export const UNSENT = "Your finish is kept here, and is sent as soon as the server can take it.";

const STILL_RACING = "You are still in the race, marked as returned. This time cannot be claimed.";

/** @param {HTMLElement} root A chart's element. */
export const isRace = (root) => "race" in root.dataset;

/** @param {Flag[]} flags */
export function explainTime([flag]) {
  return flag
    ? `Your time stays local, because ${CAUSES[flag] ?? CAUSES.interrupted}.`
    : "This is your first solve. Finish it in one sitting, and you can claim the time.";
}

/** Why the player has to sign in again. @param {Session} session */
export function explainSignIn({ save, clock }) {
  if (isUnsent(save.slug)) return "Your sign-in has ended. Sign in to keep this time.";
  return clock
    ? "Your sign-in has ended. You can play on, and sign in now or at the finish."
    : "Your sign-in has ended. Sign in again to go on.";
}

/** @param {Session} session @returns {[text?: string, remedy?: string]} */
function troubleOf(session) {
  const { problem, slug } = session.save;
  if (isSignedOut) return [explainSignIn(session), "Sign in"];
  if (problem) return PROBLEMS[problem];
  return isUnsent(slug) ? [UNSENT] : [];
}

/**
 * Keep the clock, the word under it and any trouble with saving or sending in view.
 * @param {HTMLElement} root @param {Session} session @param {AbortSignal} signal
 */
export function showStatus(root, session, signal) {
  const [clock, mode, trouble] = ["clock", "mode", "trouble"].map((name) => part(root, name));
  const { progress, save } = session;
  let timer = 0;

  function tick() {
    clearTimeout(timer);
    const hidden = session.clock !== null && getSetting("hideClock");
    clock.classList.toggle("is-hidden", hidden);
    const ms = session.clock?.read() ?? session.timeMs ?? 0;
    clock.closest(".timer")?.classList.toggle("has-hours", ms >= HOUR_MS);
    if (session.clock) {
      setText(clock, hidden ? "Hidden" : formatClock(ms));
      clearTimeout(timer);
      timer = setTimeout(tick, 1000 - (ms % 1000));
    } else {
      setText(clock, session.practice ? "Practice" : formatTime(ms));
    }
  }

  function update() {
    const { timeMs, isClaimable: claimable } = session;
    let word = progress.flags.length ? "Local time" : "First solve";
    if (progress.solved) {
      word = session.practice && timeMs !== null ? `First: ${formatTime(timeMs)}` : "Solved";
      if (isUnsent(save.slug)) word = "Not sent yet";
    }
    setText(mode, claimable ? `Claim ${session.practice ? formatTime(timeMs ?? 0) : "it"}` : word);
    mode.classList.toggle("is-local", word === "Local time");
    mode.classList.toggle("is-claimable", claimable);
    const [text = "", remedy = ""] = troubleOf(session);
    setText(part(trouble, "trouble-text"), text);
    setText(part(trouble, "remedy"), remedy);
    trouble.toggleAttribute("hidden", !text);
    tick();
  }

  function tellWhyLocal() {
    const { flags } = progress;
    // A hint has had its own warning.
    if (session.clock && flags.length === 1 && flags[0] !== "assisted") {
      notify(isRace(root) ? STILL_RACING : explainTime(flags), "warning");
    }
  }

  for (const type of ["change", "flag", "status"])
    session.addEventListener(type, update, { signal });
  session.addEventListener("flag", tellWhyLocal, { signal });
  for (const type of ["finishoverdue", "finishdelivered", "signinchange"])
    document.addEventListener(type, update, { signal });
  document.addEventListener("settingschange", tick, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  update();
  tellWhyLocal();
}
