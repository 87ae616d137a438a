/** @import { Session } from "./session.js" */
/** @import { Flag, StorageProblem } from "./types.js" */

import { isUnsent } from "../saves/finishes.js";
import { notify } from "../shell/announce.js";
import { byId, part, setText } from "../shell/elements.js";
import { gettext, pgettext } from "../shell/gettext.js";
import { isSignedOut } from "../shell/player.js";
import { getSetting } from "../shell/settings.js";
import { formatClock, formatTime, HOUR_MS } from "../shell/time.js";

/** @returns {Record<Flag, string>} */
const causes = () => ({
  paused: gettext("This solve is not ranked, because you paused it."),
  reloaded: gettext("This solve is not ranked, because the page was reloaded or closed."),
  "other-tab": gettext("This solve is not ranked, because the chart was opened in another tab."),
  elsewhere: gettext("This solve is not ranked, because the chart was opened somewhere else."),
  account: gettext("This solve is not ranked, because your account had opened the chart too."),
  interrupted: gettext("This solve is not ranked, because the chart had been opened before."),
  "clock-jumped": gettext(
    "This solve is not ranked, because this device slept, or its clock jumped.",
  ),
  suspended: gettext("This solve is not ranked, because the browser suspended the page."),
  discontinuous: gettext("This solve is not ranked, because the clock did not run steadily."),
  assisted: gettext("This solve is not ranked, because you took a hint."),
  saved: gettext("This solve is not ranked, because you saved the chart for offline."),
  imported: gettext("This solve is not ranked, because its progress came from a file."),
  "too-long": gettext("This solve is not ranked, because it took more than 20,000 moves."),
});

/** @returns {Record<StorageProblem, [text: string, remedy?: string]>} */
const problems = () => ({
  blocked: [gettext("This browser blocks storage, so moves made with no connection are not kept.")],
  full: [
    gettext("The browser’s storage is full, so your latest moves are not saved here."),
    gettext("Make room"),
  ],
  damaged: [
    gettext("This chart’s save is damaged, so your moves are not saved here."),
    gettext("Replace it"),
  ],
  newer: [
    gettext("A newer version wrote this chart’s save. Reload to use it: moves are not saved here."),
  ],
  "other-tab": [
    gettext("Another tab has changed this chart, so moves here are not saved."),
    gettext("Take over"),
  ],
});

/** These have had a warning of their own. @type {Flag[]} */
const CHOSEN = ["assisted", "paused"];

export const explainUnsent = () =>
  gettext("Your finish is kept here, and is sent as soon as the server can take it.");

/** @param {HTMLElement} root A chart's element. */
export const isRace = (root) => "race" in root.dataset;

/** @param {Flag[]} flags */
export function explainTime([flag]) {
  const always = document.querySelector("[data-never-ranked]")?.getAttribute("data-never-ranked");
  if (always) return always;
  return flag
    ? (causes()[flag] ?? causes().interrupted)
    : gettext("This is your first solve. Finish it in one sitting, and you can claim the time.");
}

/** Why the player has to sign in again. @param {Session} session */
export function explainSignIn({ save, clock }) {
  if (isUnsent(save.slug)) return gettext("Your sign-in has ended. Sign in to keep this time.");
  return clock
    ? gettext("Your sign-in has ended. You can play on, and sign in now or at the finish.")
    : gettext("Your sign-in has ended. Sign in again to go on.");
}

/** The word under the clock. @param {Session} session
 * @param {boolean} alwaysCounts As in an event, which has no ranking to lose or to claim. */
function nameMode({ progress, practice, timeMs, isClaimable, isRanked, save }, alwaysCounts) {
  if (!progress.solved)
    return isRanked || alwaysCounts ? gettext("First solve") : gettext("Not ranked");
  const time = practice && timeMs !== null && formatTime(timeMs);
  if (isClaimable && !alwaysCounts)
    return time ? gettext("Claim %(time)s", { time }) : gettext("Claim it");
  if (isUnsent(save.slug)) return gettext("Not sent yet");
  return time ? gettext("First: %(time)s", { time }) : gettext("Solved");
}

/** @param {Session} session @returns {[text?: string, remedy?: string]} */
function troubleOf(session) {
  const { problem, slug } = session.save;
  if (isSignedOut) return [explainSignIn(session), gettext("Sign in")];
  if (problem) return problems()[problem];
  return isUnsent(slug) ? [explainUnsent()] : [];
}

/**
 * Keep the clock, the word under it and any trouble with saving or sending in view.
 * @param {HTMLElement} root @param {Session} session @param {AbortSignal} signal
 */
export function showStatus(root, session, signal) {
  const [clock, mode, trouble] = ["clock", "mode", "trouble"].map((name) => part(root, name));
  const { progress } = session;
  const alwaysCounts = "aboutTime" in root.dataset;
  let timer = 0;

  function tick() {
    const hidden = session.clock !== null && getSetting("hideClock");
    clock.classList.toggle("is-hidden", hidden);
    const ms =
      (session.skipsTimeAway ? session.clock?.spent() : session.clock?.elapsed()) ??
      session.timeMs ??
      0;
    // Only now, since reading the clock may flag a break, and so call this again.
    clearTimeout(timer);
    clock.closest(".timer")?.classList.toggle("has-hours", ms >= HOUR_MS);
    if (session.clock) {
      setText(clock, hidden ? pgettext("clock", "Hidden") : formatClock(ms));
      const isStill = session.skipsTimeAway && session.clock.isAway;
      if (!isStill) timer = setTimeout(tick, 1000 - (ms % 1000));
    } else {
      setText(clock, session.practice ? gettext("Practice") : formatTime(ms));
    }
  }

  function update() {
    setText(mode, nameMode(session, alwaysCounts));
    const isUnranked = !alwaysCounts && !progress.solved && !session.isRanked;
    mode.classList.toggle("is-local", isUnranked || isUnsent(session.save.slug));
    mode.classList.toggle("is-claimable", !alwaysCounts && session.isClaimable);
    root.classList.toggle("is-timed", session.clock !== null);
    const [text = "", remedy = ""] = troubleOf(session);
    setText(part(trouble, "trouble-text"), text);
    setText(part(trouble, "remedy"), remedy);
    trouble.toggleAttribute("hidden", !text);
    byId("toasts").classList.toggle("is-low", !!text);
    tick();
  }

  function tellWhyUnranked() {
    const { flags } = progress;
    if (!session.clock || flags.length !== 1 || CHOSEN.includes(flags[0])) return;
    if ("neverRanked" in root.dataset) return;
    const text = isRace(root)
      ? gettext("You are still in the race, marked as returned. This time cannot be claimed.")
      : explainTime(flags);
    // A page that holds the chart may have more to say, as a sprint's has.
    const told = root.closest("[data-when-unranked]")?.getAttribute("data-when-unranked");
    notify(told ?? text, "warning");
  }

  for (const type of ["change", "flag", "status"])
    session.addEventListener(type, update, { signal });
  session.addEventListener("flag", tellWhyUnranked, { signal });
  for (const type of ["finishoverdue", "finishdelivered", "signinchange"])
    document.addEventListener(type, update, { signal });
  document.addEventListener("settingschange", tick, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  update();
  tellWhyUnranked();
}
