/** @import { SavedShelf } from "./saved.js" */
// Imported so that it has marked the tiles before they are corrected here.
import "../pages/atlas.js";
import { all } from "../site/elements.js";
import { localProgress } from "../storage/progress.js";
import { savedChart } from "./saved.js";

/**
 * Saving a chart opens its attempt, so the server calls it begun. To the player it is still new.
 * @param {SavedShelf[]} shelves
 */
export async function markUnplayed(shelves) {
  const saved = new Set(shelves.flatMap((shelf) => shelf.saved.map(({ slug }) => slug)));
  const marking = all(".tiles a:not([data-state=solved])").map(async (tile) => {
    const { slug = "" } = tile.dataset;
    const [mine] = all(".mine", tile);
    if (saved.has(slug) && !localProgress(slug) && (await savedChart(slug))?.was_new) {
      tile.dataset.state = "new";
      mine.textContent = "Saved";
    } else if (mine.textContent === "Saved") {
      tile.dataset.state = "begun";
      mine.textContent = "Begun";
    }
  });
  await Promise.all(marking);
}
