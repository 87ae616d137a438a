// "Save this shelf for offline": the warning, the progress, and the marks on what is saved.

/** @import { SavedShelf } from "./saved.js" */
import { announce } from "../shell/announce.js";
import { all, byId, part, setText } from "../shell/elements.js";
import { gettext, paragraph, withTexts } from "../shell/gettext.js";
import { removeShelf, savedShelves } from "./saved.js";
import { describeTally } from "./tally.js";
import { markUnplayed } from "./tiles.js";

const warning = () =>
  gettext(
    "Its charts will play with no connection, hints included. The hints hold the answers, so your times on its unsolved charts will never be ranked.",
  );
const reassurance = () =>
  gettext("Its charts and their hints work with no connection. Removing it keeps your entries.");
const unsupported = () =>
  gettext(
    "This browser cannot keep the site for offline. That needs a recent browser, HTTPS, and storage to be allowed.",
  );

/** @param {HTMLDialogElement} dialog */
export function mount(dialog) {
  const buttons = all("[data-save-shelf]");
  const [save, remove, close] = ["save", "remove", "close"].map((name) => part(dialog, name));
  /** @type {SavedShelf[]} */
  let shelves = [];
  let isLasting = false;
  let chosen = buttons[0];
  let saving = new AbortController();

  const shelfOf = (/** @type {HTMLElement} */ button) =>
    shelves.find(({ slug }) => slug === button.dataset.saveShelf);

  /** A curator may have added charts since the saving. @param {HTMLElement} button */
  const sizeOf = (button) =>
    Math.max(Number(button.dataset.count), shelfOf(button)?.charts.length ?? 0);
  const isWhole = (/** @type {HTMLElement} */ button) =>
    shelfOf(button)?.saved.length === sizeOf(button);

  async function readDevice() {
    shelves = await savedShelves();
    isLasting = await navigator.storage?.persisted?.().catch(() => false);
  }

  async function markSaved() {
    await readDevice();
    for (const button of buttons) label(button, isWhole(button));
    markUnplayed(shelves);
  }

  /** @param {string} [failure] */
  function show(failure = "") {
    const shelf = shelfOf(chosen);
    const whole = isWhole(chosen);
    const supported = "serviceWorker" in navigator && byId("outdated").hidden;
    const { title = "" } = chosen.dataset;
    setText(
      part(dialog, "title"),
      whole
        ? gettext("%(title)s is saved", { title })
        : gettext("Save %(title)s for offline?", { title }),
    );
    setText(part(dialog, "text"), whole ? reassurance() : supported ? warning() : unsupported());
    setText(part(dialog, "failure"), failure);
    part(dialog, "failure").hidden = !failure;
    part(dialog, "tally").hidden = !shelf;
    part(dialog, "fleeting").hidden = !shelf || isLasting;
    if (shelf) showProgress(shelf.saved.length, sizeOf(chosen), false);
    setText(save, shelf ? gettext("Save the rest") : gettext("Save"));
    setText(close, shelf ? gettext("Close") : gettext("Cancel"));
    save.hidden = whole || !supported;
    remove.hidden = !shelf;
  }

  /** @param {number} saved @param {number} total @param {boolean} isPausing */
  function showProgress(saved, total, isPausing) {
    Object.assign(part(dialog, "progress"), { max: total, value: saved });
    const count = describeTally(saved, total);
    setText(part(dialog, "count"), isPausing ? `${count}. ${gettext("Waiting a moment…")}` : count);
    part(dialog, "tally").hidden = false;
  }

  save.addEventListener("click", async () => {
    saving = new AbortController();
    const { signal } = saving;
    setText(close, gettext("Stop"));
    close.focus();
    save.hidden = remove.hidden = part(dialog, "failure").hidden = true;
    announce(gettext("Saving."));
    /** @type {typeof showProgress} */
    const report = (...progress) => signal.aborted || showProgress(...progress);
    const failure = await withTexts(import("./saving.js"))
      .then(({ saveShelf }) => saveShelf(chosen.dataset.saveShelf ?? "", signal, report))
      .then(() => "", describeFailure);
    await markSaved();
    if (signal.aborted) return;
    show(failure);
    if (!failure) announce(part(dialog, "title").textContent);
  });

  remove.addEventListener("click", async () => {
    const shelf = shelfOf(chosen);
    if (shelf) await removeShelf(shelf);
    await markSaved();
    dialog.close();
    announce(gettext("Removed from this device."));
  });

  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => saving.abort());

  for (const button of buttons) {
    button.addEventListener("click", async () => {
      chosen = button;
      await readDevice();
      show();
      if (dialog.isConnected) dialog.showModal();
    });
  }
  markSaved();
  return () => saving.abort();
}

/** @param {HTMLElement} button @param {boolean} isSaved */
function label(button, isSaved) {
  const { title = "" } = button.dataset;
  button.ariaLabel = isSaved
    ? gettext("Saved for offline: %(title)s", { title })
    : gettext("Save this shelf for offline: %(title)s", { title });
  setText(all("span", button)[0], isSaved ? gettext("Saved") : gettext("Offline"));
}

/** @param {Error} error */
function describeFailure({ name, message }) {
  const causes = new Map([
    ["QuotaExceededError", gettext("This device has no room for more.")],
    ["SecurityError", unsupported()],
    // What importing a module, or registering the worker, throws with no network.
    ["TypeError", gettext("The site cannot be reached.")],
  ]);
  return paragraph(gettext("Saving stopped."), causes.get(name) ?? message);
}
