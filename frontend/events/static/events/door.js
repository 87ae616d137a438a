import { wireForm } from "../rooms/actions.js";
import { post } from "../shell/api.js";
import { all } from "../shell/elements.js";
import { navigate } from "../shell/navigate.js";

/** Each form is named after its call. @param {HTMLElement} root */
export function mount(root) {
  const path = `events/${root.dataset.code}/`;
  for (const form of all("form", root)) {
    wireForm(form, async (fields) => {
      await post(`${path}${form.dataset.part}/`, fields);
      await navigate(`/${path}`, { replace: true });
    });
  }
}
