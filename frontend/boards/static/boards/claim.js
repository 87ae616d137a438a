import { notify } from "../shell/announce.js";
import { post } from "../shell/api.js";
import { confirmAction } from "../shell/dialogs.js";
import { gettext } from "../shell/gettext.js";
import { navigate } from "../shell/navigate.js";
import { currentPlayer } from "../shell/player.js";

/** A button that claims an accepted time after its finish has passed. @param {HTMLElement} button */
export function mount(button) {
  button.addEventListener("click", async () => {
    const title = gettext("Claim as %(name)s?", { name: currentPlayer().name ?? "" });
    const text = gettext("Your name, your time and the replay of this solve become public.");
    if (!(await confirmAction({ title, text, confirm: gettext("Claim") }))) return;
    try {
      const { rank, held } = await post(`attempts/${button.dataset.attempt}/claim/`);
      if (held)
        notify(gettext("Claimed. It is so fast that a curator will look at it first."), "warning");
      else notify(gettext("Claimed. Your time holds rank %(rank)s.", { rank }), "success");
      if (button.isConnected) await navigate(location.href);
    } catch (error) {
      notify(/** @type {Error} */ (error).message, "error");
    }
  });
}
