import { announce } from "../shell/announce.js";
import { confirmAction } from "../shell/dialogs.js";
import { all, part, setText } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { removeShelf, savedShelves } from "./saved.js";
import { describeTally } from "./tally.js";

/** The list of saved shelves, each with a button that removes it. @param {HTMLElement} root */
export async function mount(root) {
  const template = /** @type {HTMLTemplateElement} */ (part(root, "row"));
  const rows = (await savedShelves()).map((shelf) => {
    const row = document.importNode(template.content, true);
    const [title, count, button] = all("b, small, button", row);
    setText(title, shelf.title);
    setText(count, describeTally(shelf.saved.length, shelf.charts.length));
    button.ariaLabel = gettext("Remove %(title)s", { title: shelf.title });
    button.addEventListener("click", async () => {
      const text = gettext("Your entries stay. Saving the shelf again needs a connection.");
      const words = {
        title: gettext("Remove %(title)s?", { title: shelf.title }),
        text,
        confirm: gettext("Remove"),
      };
      if (!(await confirmAction(words))) return;
      await removeShelf(shelf);
      await mount(root);
      all("h2", root)[0].focus();
      announce(gettext("Removed from this device."));
    });
    return row;
  });
  part(root, "shelves").replaceChildren(...rows);
  part(root, "shelves").hidden = !rows.length;
  part(root, "none").hidden = rows.length > 0;
}
