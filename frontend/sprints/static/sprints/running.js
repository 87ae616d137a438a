// The rest before a chart. The chart's markup is here already, so showing it takes one call.

import { leaveAfterFinish, revealChart } from "../play/embedded.js";
import { isOpenElsewhere, sessions } from "../play/opening.js";
import { confirmAction } from "../shell/dialogs.js";
import { byId, part } from "../shell/elements.js";
import { gettext } from "../shell/gettext.js";
import { navigate } from "../shell/navigate.js";

/** @param {HTMLElement} root */
export async function mount(root) {
  const left = new AbortController();
  const { signal } = left;
  const { slug = "" } = root.dataset;
  const [rest, begin] = [part(root, "rest"), part(root, "begin")];

  function showChart() {
    revealChart(part(root, "chart"), rest);
    part(root, "give-up").addEventListener("click", giveUp);
  }

  /** Another tab or device may have played on meanwhile. */
  const onReturn = () =>
    !document.hidden && rest.isConnected && navigate(location.href, { replace: true });

  begin.addEventListener("click", showChart, { once: true });
  leaveAfterFinish(slug, location.href, signal, true);
  document.addEventListener("visibilitychange", onReturn, { signal });

  const isLeft = "begun" in root.dataset && !sessions.has(slug) && !(await isOpenElsewhere(slug));
  if (isLeft) part(root, "left").hidden = part(root, "skip").hidden = false;
  else begin.classList.add("primary");
  part(root, "running")?.toggleAttribute("hidden", !sessions.get(slug)?.clock);
  (isLeft ? part(root, "skip") : begin).focus();
  return () => left.abort();
}

async function giveUp() {
  const isSure = await confirmAction({
    title: gettext("Give up this chart?"),
    text: gettext("It counts as your slowest. Two such charts leave the sprint with no result."),
    confirm: gettext("Give up"),
  });
  if (isSure) /** @type {HTMLFormElement} */ (byId("give-up")).requestSubmit();
}
