// The buttons that export and import progress.

import { forget, isOpenElsewhere } from "../play/opening.js";
import { readBackup, writeBackup } from "../saves/backup-file.js";
import { storedSlugs } from "../saves/keys.js";
import { merge, readStored } from "../saves/merging.js";
import { sendProgress } from "../saves/start.js";
import { make, part } from "../shell/elements.js";
import { gettext, ngettext, paragraph } from "../shell/gettext.js";
import { isInPlay } from "./in-play.js";

/** A browser may ask where to save a file before it reads it. */
const DOWNLOAD_MS = 600_000;

/** @param {HTMLElement} root */
export function mount(root) {
  const input = /** @type {HTMLInputElement} */ (part(root, "file"));
  /** @param {string} tone @param {string} text */
  const tell = (tone, text) =>
    part(root, "outcome").replaceChildren(make("p", `notice ${tone}`, text));

  part(root, "export").addEventListener("click", () => tell(...exportProgress()));
  part(root, "import").addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      tell("success", await importProgress(file, root.dataset.kinds?.split(" ") ?? []));
    } catch (error) {
      tell(
        "error",
        paragraph(gettext("Nothing was imported."), /** @type {Error} */ (error).message),
      );
    }
    // So that choosing the same file again is a change too.
    input.value = "";
  });
}

/** @returns {[tone: string, text: string]} */
function exportProgress() {
  const slugs = storedSlugs();
  const charts = slugs.map(readStored).filter((chart) => chart !== null);
  const unread = slugs.length - charts.length;
  const omission = unread
    ? ngettext(
        "Left out: %(count)s save that cannot be read.",
        "Left out: %(count)s saves that cannot be read.",
        unread,
      )
    : "";
  if (!charts.length) {
    return ["warning", paragraph(gettext("This device has no progress to export."), omission)];
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([writeBackup(charts)], { type: "application/json" }));
  link.download = `summandum-progress-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  const text = ngettext(
    "Exported %(count)s chart to %(file)s.",
    "Exported %(count)s charts to %(file)s.",
    charts.length,
    { file: link.download },
  );
  return [unread ? "warning" : "success", paragraph(text, omission)];
}

/** @param {File} file @param {string[]} kinds */
async function importProgress(file, kinds) {
  const charts = await readBackup(file, kinds);
  // Changing the save of a chart whose clock is running would cost its time.
  const busy = await Promise.all(charts.map(({ slug }) => isInPlay(slug) || isOpenElsewhere(slug)));
  const taken = merge(charts.filter((_, index) => !busy[index]));
  for (const slug of taken) forget(slug);
  const isSent = await sendProgress().then(
    () => true,
    () => false,
  );
  const inPlay = busy.filter(Boolean).length;
  const kept = charts.length - taken.length - inPlay;
  return paragraph(
    ngettext("Imported %(count)s chart.", "Imported %(count)s charts.", taken.length),
    kept &&
      ngettext(
        "Kept %(count)s chart on which this device is as far or further.",
        "Kept %(count)s charts on which this device is as far or further.",
        kept,
      ),
    inPlay &&
      ngettext(
        "Kept %(count)s chart that you are playing now.",
        "Kept %(count)s charts that you are playing now.",
        inPlay,
      ),
    !isSent && gettext("The site cannot be reached, and is told when it is back."),
  );
}
