import { notify } from "../shell/announce.js";
import { post } from "../shell/api.js";
import { gettext } from "../shell/gettext.js";
import { currentPlayer } from "../shell/player.js";

/** @type {{player: string, path: string, advance: object}[]} What the server has not had yet. */
let unsent = [];

/** @param {HTMLElement} root @param {{finished?: boolean, drills_solved?: number}} advance */
export async function keepProgress({ dataset: { kind, topic } }, advance) {
  unsent.push({ player: currentPlayer().key, path: `learn/${kind}/${topic}/`, advance });
  const cause = await send();
  if (!cause) return;
  const text = gettext("%(cause)s Keep this tab open, and your progress is saved later.", {
    cause,
  });
  notify(text, "warning");
}

/** @returns {Promise<string | undefined>} Why some could not go. */
async function send() {
  const { key, adopted } = currentPlayer();
  const due = unsent.filter(({ player }) => [key, ...adopted].includes(player));
  unsent = unsent.filter((each) => !due.includes(each));
  for (const [index, { player, path, advance }] of due.entries()) {
    try {
      await post(path, advance, undefined, { "X-Player": player });
    } catch (error) {
      unsent.push(...due.slice(index));
      return /** @type {Error} */ (error).message;
    }
  }
}

addEventListener("online", send);
document.addEventListener("pagechange", send);
