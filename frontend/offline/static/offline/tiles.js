/** @import { SavedShelf } from "./saved.js" */
// Imported so that it has marked the tiles before they are labelled here.
import "../atlas/page.js";
import { all, make } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";

/** Say which of the new charts are on the device. @param {SavedShelf[]} shelves */
export function markUnplayed(shelves) {
  const saved = new Set(shelves.flatMap((shelf) => shelf.saved.map(({ slug }) => slug)));
  for (const tile of all(".tiles a[data-state=new]")) {
    const label = saved.has(tile.dataset.slug ?? "")
      ? make("span", "pill", gettext("Saved"))
      : make("span", "visually-hidden", gettext("new"));
    all(".mine", tile)[0].replaceChildren(label);
  }
}
