import { announce } from "../shell/announce.js";
import { confirmAction } from "../shell/dialogs.js";
import { all, part, setText } from "../shell/elements.js";
import { plural } from "../shell/plural.js";
import { removeShelf, savedShelves } from "./saved.js";

/** The list of saved shelves, each with a button that removes it. @param {HTMLElement} root */
export async function mount(root) {
  const template = /** @type {HTMLTemplateElement} */ (part(root, "row"));
  const rows = (await savedShelves()).map((shelf) => {
    const row = document.importNode(template.content, true);
    const [title, count, button, ofWhat] = all("b, small, button, span", row);
    setText(title, shelf.title);
    setText(count, `${shelf.saved.length} of ${plural(shelf.charts.length, "chart")} saved`);
    setText(ofWhat, ` ${shelf.title}`);
    button.addEventListener("click", async () => {
      const text = "Your entries stay. Saving the shelf again needs a connection.";
      const words = { title: `Remove ${shelf.title}?`, text, confirm: "Remove" };
      if (!(await confirmAction(words))) return;
      await removeShelf(shelf);
      await mount(root);
      all("h2", root)[0].focus();
      announce("Removed from this device.");
    });
    return row;
  });
  part(root, "shelves").replaceChildren(...rows);
  part(root, "shelves").hidden = !rows.length;
  part(root, "none").hidden = rows.length > 0;
}
