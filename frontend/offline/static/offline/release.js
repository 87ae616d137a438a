import { previous } from "../shell/navigate.js";
import { isAnyInPlay } from "./in-play.js";

/**
 * The server's pages are of a newer release than this page load. Fetch its worker, and move to
 * it where a reload costs nothing: in the atlas, with no clock running and nothing unsaved.
 */
export async function takeNewRelease() {
  // A form's answer has just been announced, and a reload would take that away.
  const isQuiet = !previous.startsWith("/account") && location.pathname === "/";
  if (isQuiet && !isAnyInPlay()) location.reload();
  else await (await navigator.serviceWorker.ready).update();
}
