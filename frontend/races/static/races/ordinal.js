const RULES = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** 22 as 22nd. @param {number} rank */
export const ordinal = (rank) => rank + ENDINGS[RULES.select(rank)];
