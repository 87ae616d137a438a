/** @import { Session } from "./session.js" */

import { announce, notify } from "../shell/announce.js";
import { ApiError, post, send } from "../shell/api.js";
import { all, make, part } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { currentPlayer, isSignedOut } from "../shell/player.js";
import { refreshPlayer } from "../shell/presence.js";

/**
 * Put the time on the leaderboard. A guest first signs up or in, in the same dialog.
 * @param {HTMLElement} dialog @param {Session} session @param {() => Promise<void>} update
 * @param {AbortSignal} signal
 */
export async function claimTime(dialog, session, update, signal) {
  const { attempt } = session.progress;
  try {
    if (!currentPlayer().name) {
      await askForAccount(dialog, signal);
      await update();
    }
    // The player asked to publish this solve, not one that the account made earlier.
    const replaced = session.progress.attempt !== attempt;
    part(dialog, "replaced").hidden = !replaced;
    if (!replaced) {
      await post(`attempts/${attempt}/claim/`);
      await update();
    }
  } catch (error) {
    const { status, message } = /** @type {ApiError} */ (error);
    if (isSignedOut) return;
    const text = gettext("%(cause)s The time is kept, and you can claim it later.", {
      cause: message,
    });
    if (status !== 409) notify(text, "error");
  }
  part(dialog, part(dialog, "offer").hidden ? "next" : "claim").focus();
}

/** Offer a sign-in to a player whose own has lapsed. @param {HTMLElement} dialog @param {AbortSignal} signal */
export function askToSignInAgain(dialog, signal) {
  const form = /** @type {HTMLFormElement} */ (part(dialog, "lapsed"));
  if (!form.hidden || !isSignedOut || signal.aborted) return;
  const [name, password] = form.querySelectorAll("input");
  name.value = currentPlayer().name ?? "";
  form.hidden = false;
  password.focus();
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!form.ariaBusy) submit(form);
  };
}

/** Resolves once the guest has an account. @param {HTMLElement} dialog @param {AbortSignal} signal */
function askForAccount(dialog, signal) {
  const account = part(dialog, "account");
  const forms = /** @type {HTMLFormElement[]} */ (all("form", account));
  /** @param {HTMLFormElement} wanted */
  const show = (wanted) => {
    for (const form of forms) form.hidden = form !== wanted;
    all("input", wanted)[0].focus();
  };
  part(dialog, "offer").hidden = true;
  account.hidden = false;
  show(forms[0]);
  return new Promise((resolve) => {
    forms.forEach((form, index) => {
      const onSubmit = async (/** @type {Event} */ event) => {
        event.preventDefault();
        if (form.ariaBusy || !(await submit(form))) return;
        account.hidden = true;
        resolve(undefined);
      };
      form.addEventListener("submit", onSubmit, { signal });
      part(form, "switch").addEventListener("click", () => show(forms[1 - index]), { signal });
    });
  });
}

/** @param {HTMLFormElement} form @returns {Promise<boolean>} Whether the player is now signed in. */
async function submit(form) {
  form.ariaBusy = "true";
  const request = { method: "POST", body: new FormData(form) };
  const refusal = await send(form.action, request).then(
    () => null,
    (error) => error,
  );
  // The form may have gone through even though its answer was lost.
  const { name } = await refreshPlayer().catch(() => ({ name: null }));
  form.ariaBusy = null;
  if (name) form.reset();
  else showErrors(form, refusal ?? new ApiError(0, {}));
  return !!name;
}

/** @param {HTMLFormElement} form @param {ApiError} refusal */
function showErrors(form, { status, message, answer }) {
  const isUnexplained = status === 429 && !answer.detail;
  const general = isUnexplained ? gettext("That was too many tries. Wait a minute.") : message;
  const { fields = {}, errors = [general] } = /** @type {any} */ (answer).form ?? {};
  /** @param {Element | null} list @param {string[]} texts */
  const fill = (list, texts) => list?.replaceChildren(...texts.map((text) => make("li", "", text)));
  fill(part(form, "errors"), errors);
  for (const input of form.querySelectorAll("input")) {
    const texts = fields[input.name]?.errors ?? [];
    fill(document.getElementById(`${input.id}-errors`), texts);
    input.ariaInvalid = texts.length ? "true" : null;
  }
  all("[aria-invalid]", form)[0]?.focus();
  if (errors.length) announce(errors.join(" "));
}
