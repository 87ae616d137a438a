import { notify } from "../shell/announce.js";
import { send } from "../shell/api.js";
import { openSettings } from "../shell/dialogs.js";
import { byId } from "../shell/elements.js";
import { gettext, language } from "../shell/gettext.js";
import { navigate } from "../shell/navigate.js";

/** Show this page again in the chosen language. With no reload, so that a chart's clock runs on.
 * @param {{value: string}} select */
export async function switchLanguage(select) {
  const body = new URLSearchParams({ language: select.value });
  try {
    await send("/language/", { method: "POST", body });
  } catch {
    select.value = language();
    return notify(gettext("The language is not changed. That needs a connection."), "error");
  }
  const reopen = () => {
    openSettings();
    byId("language").focus();
  };
  document.addEventListener("pagechange", reopen, {
    once: true,
    signal: AbortSignal.timeout(20_000),
  });
  await navigate(location.href, { replace: true });
}
