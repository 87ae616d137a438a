/** @import { ApiError } from "../shell/api.js" */
/** @import { Session } from "./session.js" */
/** @import { ChartView } from "./chart-view.js" */
/** @import { Attempt } from "./types.js" */

import { isUnsent, sendFinish } from "../saves/finishes.js";
import { notify } from "../shell/announce.js";
import { get } from "../shell/api.js";
import { part, setText } from "../shell/elements.js";
import { gettext, paragraph, withTexts } from "../shell/gettext.js";
import { loadHtmx } from "../shell/navigate.js";
import { currentPlayer, isSignedOut } from "../shell/player.js";
import { formatTime } from "../shell/time.js";
import { refresh } from "./opening.js";
import { explainSignIn, explainTime, explainUnsent } from "./status.js";

/** Long enough to see the board light up, and for a last quick tap to miss the dialog. */
const GLOW_MS = 650;

let glow = 0;

/** @param {ChartView} view */
export function celebrate(view) {
  glow = setTimeout(() => !view.signal.aborted && view.game.solved && showFinish(view), GLOW_MS);
}

/** The first solve: its time, its rank or why it has none, Claim and Next chart. @param {ChartView} view */
export function showFinish({ root, session, signal }) {
  const dialog = /** @type {HTMLDialogElement} */ (part(root, "finish"));
  clearTimeout(glow);
  if (dialog.open) return;
  const open = new AbortController();
  const until = { signal: AbortSignal.any([signal, open.signal]) };
  const claimButton = part(dialog, "claim");

  /** @param {string} pending What to say while the server has not judged the solve.
   * @param {boolean} [isRefused] Whether that is a refusal, which outweighs what was known. */
  function draw(pending, isRefused = false) {
    const { attempt, timeMs, practice, game } = session;
    const again = practice && game.solved;
    const claimable = !isSignedOut && !isRefused && session.isClaimable;
    setText(part(dialog, "heading"), again ? gettext("Solved in Practice") : gettext("Solved"));
    part(dialog, "first").hidden = !practice || timeMs === null;
    const time = timeMs === null ? "" : formatTime(timeMs);
    setText(part(dialog, "time"), time);
    dialog.style.setProperty("--length", `${time.length}`);
    const verdict = [describe(session), isUnsent(session.save.slug) && explainUnsent()];
    const known = (!isRefused && paragraph(...verdict)) || pending;
    setText(part(dialog, "verdict"), isSignedOut ? explainSignIn(session) : known);
    if (!isSignedOut) part(dialog, "lapsed").hidden = true;
    part(dialog, "why").hidden = !(attempt?.claim?.held || attempt?.claim?.voided);
    part(dialog, "late").hidden = !attempt?.late;
    part(dialog, "offer").hidden = !claimable || !part(dialog, "account").hidden;
    part(dialog, "public").hidden = !claimable;
    part(dialog, "next").classList.toggle("primary", !claimable && !isSignedOut);
    setText(
      part(dialog, "practice"),
      game.solved ? gettext("Practice") : gettext("Back to Practice"),
    );
  }

  async function update() {
    const hadFocus = document.activeElement;
    try {
      if (!(await sendFinish(session.save.slug))) throw new Error(explainUnsent());
      session.learn(await fetchAttempt(session, root.dataset.openPath ?? ""));
      // First, so that it does not push Claim from under a finger.
      const slot = part(dialog, "histogram");
      const query = session.timeMs === null ? "" : `?time_ms=${session.timeMs}`;
      if (!("neverRanked" in root.dataset))
        await loadHtmx()
          .then(() => htmx.ajax("GET", slot.dataset.url + query, { source: slot, target: slot }))
          .catch(() => {});
      draw(gettext("The server did not accept this solve, so it is not ranked."));
    } catch (error) {
      const { message, status } = /** @type {ApiError} */ (error);
      draw(message, status === 403);
    }
    if (isSignedOut) return offerSignIn();
    const isUnplaced = hadFocus === part(dialog, "heading") && hadFocus === document.activeElement;
    if (isUnplaced || hadFocus?.closest("[data-part=lapsed]")) {
      (claimButton.checkVisibility() ? claimButton : part(dialog, "next")).focus();
    }
  }

  const offerSignIn = () =>
    withTexts(import("./claim.js")).then(
      ({ askToSignInAgain }) => askToSignInAgain(dialog, until.signal),
      () => {},
    );
  const claim = () =>
    withTexts(import("./claim.js")).then(
      ({ claimTime }) => claimTime(dialog, session, update, until.signal),
      () =>
        notify(gettext("Claiming needs a connection. You can claim this time later."), "warning"),
    );
  claimButton.addEventListener("click", claim, until);
  document.addEventListener("finishdelivered", update, until);
  document.addEventListener("signinchange", update, until);
  document.addEventListener(
    "finishoverdue",
    () => isUnsent(session.save.slug) && draw(explainUnsent()),
    until,
  );
  dialog.addEventListener("close", () => open.abort(), until);
  part(dialog, "account").hidden = part(dialog, "lapsed").hidden = true;
  draw(gettext("Checking your time…"));
  dialog.showModal();
  fitBoardAbove(root, dialog, until.signal);
  update();
}

/** On a phone the finish is a sheet, and the solved board is fitted above it.
 * @param {HTMLElement} root @param {HTMLElement} dialog @param {AbortSignal} signal */
function fitBoardAbove(root, dialog, signal) {
  const { style } = part(root, "dock");
  const measure = () => style.setProperty("--finish-height", `${dialog.offsetHeight}px`);
  // In the next frame, or the board's own observer would miss the change.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  observer.observe(dialog);
  measure();
  root.classList.add("shows-finish");
  signal.addEventListener("abort", () => {
    observer.disconnect();
    root.classList.remove("shows-finish");
  });
}

/** @param {Session} session @param {string} openPath @returns {Promise<Attempt>} */
function fetchAttempt(session, openPath) {
  const ask = () => get(`attempts/${session.progress.attempt}/`);
  return ask().catch(async (/** @type {ApiError} */ error) => {
    if (error.status !== 404 || session.save.player !== currentPlayer().key) throw error;
    // Signing in has put the account's own attempt in this one's place.
    await refresh(session, openPath);
    return ask();
  });
}

/** Undefined until the server's verdict is known. @param {Session} session */
function describe({ attempt, progress }) {
  if (attempt?.claim) {
    const { name, rank, held, voided } = attempt.claim;
    if (voided) return gettext("A curator has taken this time off the leaderboard.");
    if (held) {
      return gettext("Claimed as %(name)s. A time this fast is held until a curator has seen it.", {
        name,
      });
    }
    return rank === 1
      ? gettext("The fastest time is yours, %(name)s.", { name })
      : gettext("Claimed as %(name)s: rank %(rank)s.", { name, rank: rank ?? "" });
  }
  if (attempt?.time_ms != null) {
    const { rank } = attempt;
    if (!rank) return gettext("This time can be claimed.");
    return rank === 1
      ? gettext("It would take rank 1: the fastest time!")
      : gettext("It would take rank %(rank)s.", { rank });
  }
  if (progress.flags.length) return explainTime(progress.flags);
  return attempt?.reason ? explainTime([attempt.reason]) : undefined;
}
