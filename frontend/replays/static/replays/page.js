import { showPlayback } from "../play/playback.js";
import { get } from "../shell/api.js";
import { make } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { formatTime } from "../shell/time.js";

/** @param {number} ms @param {boolean} late */
const describeTime = (ms, late) =>
  late ? gettext("%(time)s by the server’s clock", { time: formatTime(ms) }) : formatTime(ms);

/** A claimed solve, beside the viewer's own. @param {HTMLElement} root */
export async function mount(root) {
  try {
    const { yours, ...theirs } = await get(root.dataset.path ?? "");
    const solves = yours ? [theirs, { name: gettext("You"), ...yours }] : [theirs];
    const tracks = solves.map(({ name, time_ms, late, moves }) => ({
      // Marked left to right, with the name isolated, so that no name swaps places with its time.
      title: `\u200e\u2068${name}\u2069, ${describeTime(time_ms, late)}`,
      moves,
    }));
    return await showPlayback(root, { chart: theirs, tracks, autoplay: true });
  } catch (error) {
    const cause = error instanceof Error ? error.message : "";
    const text = gettext("The replay did not load. %(cause)s", { cause });
    root.replaceChildren(make("p", "notice error", text));
  }
}
