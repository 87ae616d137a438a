import { ngettext } from "../shell/gettext.js";

/** @param {number} saved @param {number} total */
export const describeTally = (saved, total) =>
  ngettext("%(saved)s of %(count)s chart saved", "%(saved)s of %(count)s charts saved", total, {
    saved,
  });
