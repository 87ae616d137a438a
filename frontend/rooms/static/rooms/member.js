/** @import { LiveRoom } from "./live-room.js" */

import { confirmAction, openDialog } from "../shell/dialogs.js";
import { all, byId, part, setText } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { wireForm } from "./actions.js";

/** A name within a sentence, kept from turning the words around it. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** In two halves, for reading aloud and copying. @param {string} code */
export const spaced = (code) => code.replace(/.{5}/, "$& ");

/** The dialog in which a member is renamed or, unless it is the player, removed.
 * @param {LiveRoom<any>} room @param {{id: number, name: string}} member
 * @param {string} [personalCode] */
export async function editMember(room, { id, name }, personalCode = "") {
  const dialog = /** @type {HTMLDialogElement} */ (byId("member"));
  const [form, field, notice, code] = all("form, input, [role=alert], code", dialog);
  setText(part(dialog, "name"), name);
  setText(code, spaced(personalCode));
  Object.assign(field, { value: name });
  notice.hidden = true;
  Object.assign(part(dialog, "code"), { hidden: !personalCode, open: false });
  part(dialog, "remove").hidden = id === room.state.you;
  part(dialog, "remove").onclick = () => dialog.close("remove");
  part(dialog, "cancel").onclick = () => dialog.close();
  wireForm(form, (fields) => room.act(`members/${id}/rename`, fields).then(() => dialog.close()));
  if ((await openDialog("member")) !== "remove") return;
  const isSure = await confirmAction({
    title: gettext("Remove %(name)s?", { name: isolated(name) }),
    text: gettext("The link will not let them back in."),
    confirm: gettext("Remove"),
  });
  if (isSure) await room.act(`members/${id}/remove`);
}
