// A form leaves only once its curator is known to be signed in, so that nothing typed is lost.

import { csrfToken } from "./post.js";

const trouble = /** @type {HTMLElement} */ (document.getElementById("not-sent"));
const { curator, check = "" } = trouble.dataset;
let isChecking = false;
let isCleared = false;

/** Why the form must stay, or nothing. */
async function obstacle() {
  try {
    const response = await fetch(check, { redirect: "manual" });
    if (response.type === "opaqueredirect") {
      return "You are signed out. Sign in from another tab, and try again.";
    }
    if ((await response.json()).curator === curator) return "";
    return "Another curator is signed in now. Sign in as yourself from another tab, and try again.";
  } catch {
    return "The site does not answer. Try again shortly.";
  }
}

/** @param {SubmitEvent} event */
async function holdBack(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (isCleared || form.method !== "post" || !form.closest("#content")) return;
  event.preventDefault();
  event.stopPropagation();
  if (isChecking) return;
  isChecking = true;
  const cause = await obstacle();
  isChecking = false;
  trouble.hidden = !cause;
  trouble.textContent = `Nothing was sent, and your work is safe on this page. ${cause}`;
  if (cause) return trouble.scrollIntoView({ block: "nearest" });
  form.csrfmiddlewaretoken.value = csrfToken();
  isCleared = true;
  form.requestSubmit(event.submitter);
  isCleared = false;
  if (event.submitter?.hasAttribute("data-slow")) form.setAttribute("aria-busy", "true");
}

document.addEventListener("submit", holdBack, { capture: true });
// The second click of a double click.
document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (event.detail > 1 && button?.type === "submit") event.preventDefault();
});
