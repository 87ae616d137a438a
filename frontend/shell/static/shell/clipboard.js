import { notify } from "./announce.js";
import { confirmAction } from "./dialogs.js";
import { gettext } from "./gettext.js";

/** @param {string} text @param {string} confirmation */
export async function copy(text, confirmation) {
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (isCopied || copyByCommand(text)) notify(confirmation, "success");
  // Not `prompt`, which stops the page, so that a running clock would count as suspended.
  else confirmAction({ title: gettext("Copy this"), text, confirm: gettext("Done") });
}

/** The only way on plain HTTP. @param {string} text */
function copyByCommand(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}
