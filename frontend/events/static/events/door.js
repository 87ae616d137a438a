/** @import { ApiError } from "../shell/api.js" */

import { wireForm } from "../rooms/actions.js";
import { post } from "../shell/api.js";
import { all } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { navigate } from "../shell/navigate.js";

/** Each form is named after its call. @param {HTMLElement} root */
export function mount(root) {
  const path = `events/${root.dataset.code}/`;

  /** Whoever has lost their cookie tries their own nickname first. @param {ApiError} error */
  function offerCode(error) {
    if (error.answer.code !== "nickname_taken") throw error;
    all("details", root)[0].setAttribute("open", "");
    throw new Error(
      gettext("That name is taken. If it is yours, enter your code below. If not, add an initial."),
    );
  }

  for (const form of all("form", root)) {
    wireForm(form, async (fields) => {
      await post(`${path}${form.dataset.part}/`, fields).catch(offerCode);
      await navigate(`/${path}`, { replace: true });
    });
  }
}
