/** @import { LiveEvent } from "./event.js" */

import { editMember } from "../rooms/member.js";
import { post } from "../shell/api.js";
import { confirmAction } from "../shell/dialogs.js";
import { gettext } from "../shell/gettext.js";
import { navigate } from "../shell/navigate.js";

/** What the buttons of an event's page do, by name.
 * @param {LiveEvent} event @param {() => void} stopFollowing
 * @returns {Record<string, (button: HTMLElement) => Promise<unknown>>} */
export function createActions(event, stopFollowing) {
  /** @param {string} confirm @param {string} title @param {string} text
   * @param {() => Promise<unknown>} work */
  const ifSure = async (confirm, title, text, work) =>
    (await confirmAction({ title, text, confirm })) && work();

  /** @param {string} action @param {string} url */
  async function depart(action, url) {
    await post(`${event.path}${action}/`);
    stopFollowing();
    await navigate(url, { replace: true });
  }

  return {
    openDoor: () => event.act("door", { is_open: true }),
    closeDoor: () => event.act("door", { is_open: false }),
    readmit: ({ dataset }) => event.act(`members/${dataset.member}/readmit`),
    renameSelf: async () => event.own && editMember(event, event.own),
    async edit({ dataset }) {
      // No socket tells a newcomer's personal code.
      await event.refresh();
      const member = event.state.members.find(({ id }) => id === Number(dataset.member));
      if (member) await editMember(event, member, event.personalCodeOf(member.id));
    },
    openNow: () =>
      ifSure(
        gettext("Open now"),
        gettext("Open the event now?"),
        gettext("Members get the charts at once. This cannot be undone."),
        () => event.act("open"),
      ),
    closeNow: () =>
      ifSure(
        gettext("Close now"),
        gettext("Close the event now?"),
        gettext("Later finishes will not count, unless you set a later closing."),
        () => event.act("close"),
      ),
    look: () =>
      ifSure(
        gettext("Look"),
        gettext("Look at the charts?"),
        gettext("You can still take part, but will have no place in the table."),
        () => event.act("look"),
      ),
    cancel: () =>
      ifSure(
        gettext("Remove the event"),
        gettext("Cancel this event?"),
        gettext("It is removed for everyone. This cannot be undone."),
        () => depart("cancel", "/events/"),
      ),
    leave: () =>
      ifSure(
        gettext("Leave"),
        gettext("Leave this event?"),
        gettext("You can join again while the door is open."),
        () => depart("leave", event.url),
      ),
  };
}
