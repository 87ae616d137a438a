// Translate as a text is shown, never as a module loads: the language can change under a page.
// Give whole sentences as literals, with %(name)s where a value goes.

/** @typedef {Record<string, string | number>} Values */

export const language = () => document.documentElement.lang;

/** @param {number} number @param {Intl.NumberFormatOptions} [options] */
export const formatNumber = (number, options) => number.toLocaleString(language(), options);

/** @param {string[]} items @param {Intl.ListFormatOptions} [options] */
export const formatList = (items, options) =>
  new Intl.ListFormat(language(), options).format(items);

/** @param {string} text @param {Values} values */
function fill(text, values) {
  return text.replace(/%\((\w+)\)s|%%/g, (_, name) => {
    const value = name ? values[name] : "%";
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/** @param {string} text @param {Values} [values] */
export function gettext(text, values = {}) {
  return fill(text, values);
}

/** @param {string} _context @param {string} text @param {Values} [values] */
export function pgettext(_context, text, values = {}) {
  return fill(text, values);
}

/** @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function ngettext(one, many, count, values) {
  return fill(count === 1 ? one : many, { count, ...values });
}
