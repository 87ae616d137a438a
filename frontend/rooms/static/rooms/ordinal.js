import { language, pgettext } from "../shell/gettext.js";

/** 22 as 22nd. The contexts are Unicode's ordinal categories. @param {number} rank */
export function ordinal(rank) {
  switch (new Intl.PluralRules(language(), { type: "ordinal" }).select(rank)) {
    case "one":
      return pgettext("ordinal: one", "%(rank)sst", { rank });
    case "two":
      return pgettext("ordinal: two", "%(rank)snd", { rank });
    case "few":
      return pgettext("ordinal: few", "%(rank)srd", { rank });
    default:
      return pgettext("ordinal: other", "%(rank)sth", { rank });
  }
}
