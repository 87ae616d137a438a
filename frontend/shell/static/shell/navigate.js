// One page load lasts across the site, since a chart's clock lives in it. htmx sends boosted links
// and forms. Their answers are shown here, because stylesheets must arrive before the swap, and
// Back must fetch afresh: a stored page could be another player's.

import { notify } from "./announce.js";
import { loadAssets } from "./assets.js";
import { closeDialogs } from "./dialogs.js";
import { all, byId, emit } from "./elements.js";
import { gettext, loadTexts, ngettext } from "./gettext.js";
import { unmount } from "./modules.js";

const LISTING = "[rel=canonical], meta:is([name=description], [name=robots], [property])";
const root = document.documentElement;
const here = () => location.pathname + location.search;

let shown = here();
let latest = 0;

/** The address of the page before this one, or "". */
export let previous = "";
/** The address of the chart that was last left, or "". */
export let lastChart = "";

/** @type {Promise<boolean> | undefined} */
let fetchingHtmx;

/** A chart's page starts without htmx, a quarter of its weight. @returns {Promise<boolean>} */
export async function loadHtmx() {
  if ("htmx" in window) return true;
  // It starts itself only in a page that has loaded.
  if (document.readyState !== "complete") await new Promise((go) => addEventListener("load", go));
  fetchingHtmx ??= new Promise((resolve) => {
    const script = document.head.appendChild(document.createElement("script"));
    script.onload = () => resolve(true);
    script.onerror = () => {
      fetchingHtmx = undefined;
      resolve(false);
    };
    script.src = byId("htmx-script").dataset.src ?? "";
  });
  return fetchingHtmx;
}

/** @param {string} url @param {{replace?: boolean}} [options] */
export function navigate(url, { replace = false } = {}) {
  return request(url, replace ? "replace" : "push");
}

/** @param {string} url @param {string} move */
async function request(url, move) {
  if (!(await loadHtmx())) return fail(move, 0);
  // A source of its own, so that htmx queues this behind no other request.
  const source = document.body.appendChild(document.createElement("div"));
  source.dataset.move = move;
  // Failures are reported by the listeners below.
  const done = () => source.remove();
  return htmx.ajax("GET", url, { source, headers: { "HX-Boosted": "true" } }).then(done, done);
}

/** @param {string} move @param {number} status @param {string | null} [retryAfter] Seconds. */
function fail(move, status, retryAfter) {
  delete root.dataset.loading;
  // Back has already changed the address, so make it match the page again.
  if (move === "restore") history.pushState(null, "", shown);
  notify(describeFailure(status, Math.ceil(Number(retryAfter) / 60) || 1), "error");
}

/** @param {number} status @param {number} minutes The wait after too many requests. */
function describeFailure(status, minutes) {
  if (!status) return gettext("The site cannot be reached. Check your connection and try again.");
  if (status !== 429) {
    return gettext("The site could not answer (error %(status)s). Try again in a moment.", {
      status,
    });
  }
  return ngettext(
    "That was too many requests. Try again in a minute.",
    "That was too many requests. Try again in %(count)s minutes.",
    minutes,
  );
}

/** @param {XMLHttpRequest} xhr @param {string} move @param {string} hash @param {number} turn */
async function arrive(xhr, move, hash, turn) {
  const { status, responseURL, responseText } = xhr;
  if (turn !== latest) return;
  // Staying keeps whatever the player has typed.
  if (status === 429) return fail(move, status, xhr.getResponseHeader("Retry-After"));
  if (!status || status >= 500) return fail(move, status);
  const page = new DOMParser().parseFromString(responseText, "text/html");
  const content = page.getElementById("screen");
  if (!content) {
    if (status >= 400) return fail(move, status);
    delete root.dataset.loading;
    return location.assign(responseURL);
  }
  const applyStyles = await loadAssets(page).catch(() => fail(move, 0));
  const { lang } = page.documentElement;
  if (lang !== root.lang) await Promise.all([loadTexts("first", lang), loadTexts("rest", lang)]);
  if (!applyStyles || turn !== latest) return;

  closeDialogs();
  if (lang !== root.lang) {
    root.lang = lang;
    byId("dialogs").replaceWith(page.getElementById("dialogs") ?? "");
    htmx.process(byId("dialogs"));
    emit("languagechange");
  }
  if (move === "push" && responseURL !== location.origin + shown) {
    history.replaceState({ top: scrollY, link: document.activeElement?.getAttribute("href") }, "");
    history.pushState(null, "", responseURL + hash);
  } else {
    history.replaceState(move === "restore" ? history.state : null, "", responseURL + hash);
  }
  if (byId("screen").matches(".compact")) lastChart = shown;
  if (shown !== here()) {
    [previous, shown] = [shown, here()];
    // "This solve is not ranked" must not be read as about the next chart.
    for (const notice of all("#toasts > p")) notice.remove();
  }
  document.title = page.title;
  // A phone's Share sends the canonical address, not the one that is shown.
  for (const old of all(LISTING)) old.remove();
  document.head.append(...page.querySelectorAll(LISTING));
  delete root.dataset.loading;
  // Not htmx's swap, which would send an event for each of the atlas's thousands of elements.
  unmount(byId("screen"));
  byId("screen").replaceWith(content);
  // Only now, or the page that has gone would be styled once more.
  applyStyles();
  htmx.process(content);
  settle();
  emit("pagechange");
}

/** Put the scroll and the focus where they were on this page, else at its start. */
export function settle() {
  const { top = 0, link } = history.state ?? {};
  const anchor = document.getElementById(location.hash.slice(1));
  const target =
    (link && all("main a").find((a) => a.getAttribute("href") === link)) ||
    all("main [aria-invalid=true]")[0] ||
    anchor ||
    all("main h1")[0] ||
    byId("main");
  if (target.tabIndex < 0) target.tabIndex = -1;
  scrollTo(0, top);
  if (!top) anchor?.scrollIntoView();
  target.focus({ preventScroll: !target.ariaInvalid });
}

/** @param {Event} event */
const cancel = (event) => event.preventDefault();

/** @type {Element | undefined} */
let sender;

for (const type of ["pointerdown", "keydown", "padinput"]) {
  document.addEventListener(type, loadHtmx, { once: true });
}

// A link waits for htmx, since a new page load would end a ranked solve.
document.addEventListener("click", async (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if ("htmx" in window || !link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (await loadHtmx()) link.click();
  else fail("push", 0);
});

// htmx would queue a double click, and so send a form twice.
document.addEventListener("htmx:confirm", (event) => {
  if (event.target === sender && "loading" in root.dataset) event.preventDefault();
});

document.addEventListener("htmx:beforeSend", (event) => {
  const { xhr, requestConfig, boosted, pathInfo } = /** @type {CustomEvent} */ (event).detail;
  const move = requestConfig.elt.dataset.move ?? (boosted && "push");
  if (!move) return;
  const turn = ++latest;
  const hash = pathInfo.anchor ? `#${pathInfo.anchor}` : "";
  root.dataset.loading = "";
  sender = requestConfig.elt;
  // On the element itself, which may have left the page by the time of the answer.
  requestConfig.elt.addEventListener("htmx:beforeOnLoad", cancel);
  xhr.addEventListener("loadend", () => arrive(xhr, move, hash, turn));
});

addEventListener("popstate", () => {
  if (here() !== shown) request(here() + location.hash, "restore");
  else {
    // Back and Forward again before the answer came: the page shown is the right one.
    latest++;
    delete root.dataset.loading;
  }
});

// The browser would scroll the old page before the new one has come.
history.scrollRestoration = "manual";
