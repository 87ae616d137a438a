import { notify } from "../shell/announce.js";
import { post } from "../shell/api.js";
import { confirmAction } from "../shell/dialogs.js";
import { navigate } from "../shell/navigate.js";
import { currentPlayer } from "../shell/player.js";

/** A button that claims an accepted time after its finish has passed. @param {HTMLElement} button */
export function mount(button) {
  button.addEventListener("click", async () => {
    const title = `Claim as ${currentPlayer().name}?`;
    const text = "Your name, your time and the replay of this solve become public.";
    if (!(await confirmAction({ title, text, confirm: "Claim" }))) return;
    try {
      const { rank, held } = await post(`attempts/${button.dataset.attempt}/claim/`);
      if (held) notify("Claimed. It is so fast that a curator will look at it first.", "warning");
      else notify(`Claimed. Your time holds rank ${rank}.`, "success");
      if (button.isConnected) await navigate(location.href);
    } catch (error) {
      notify(/** @type {Error} */ (error).message, "error");
    }
  });
}
