import { rememberedRace } from "../races/seat-memory.js";
import { notify } from "./announce.js";
import "./dialogs.js";
import { all, byId } from "./elements.js";
import { mountAll, unmount } from "./modules.js";
import { navigate } from "./navigate.js";
import { notePlayer } from "./player.js";
import { checkPresence, watchPresence } from "./presence.js";
import "./settings.js";
import "./show-password.js";
import { start } from "../saves/start.js";
import { loadTexts, withTexts } from "./gettext.js";

async function startPage() {
  const page = byId("screen");
  if ("offline" in page.dataset)
    await (await import("../offline/playable.js")).nameLastPlayer(page);
  notePlayer();
  checkPresence();
  mountAll();
  if (rememberedRace())
    withTexts(import("../races/seat.js"))
      .then(({ watchSeat }) => watchSeat())
      .catch(() => {});
  for (const message of all("[data-notify]")) {
    notify(message.textContent, message.dataset.notify);
    message.remove();
  }
}

document.addEventListener("pagechange", startPage);
document.addEventListener("htmx:afterSettle", mountAll);
document.addEventListener("htmx:beforeCleanupElement", (event) => {
  unmount(/** @type {Element} */ (event.target));
});
addEventListener("keydown", (event) => {
  const { key, repeat, defaultPrevented } = event;
  // A held Enter would go on to press whatever takes the focus next, and might start a clock.
  if (key === "Enter" && repeat && !all("textarea:focus").length) event.preventDefault();
  if (key !== "Escape" || repeat || defaultPrevented || location.pathname === "/") return;
  // Each of these has its own use for the key.
  if (!all(".compact, dialog[open], :is(input, select, textarea):focus").length) navigate("/");
});
const workers = navigator.serviceWorker;
addEventListener("load", () => workers?.register("/worker.js").catch(() => {}));
workers?.ready.then(() => import("../offline/start.js")).catch(() => {});
addEventListener("gamepadconnected", () => import("./gamepad.js"));

watchPresence();
loadTexts("first").then(startPage).finally(start);
