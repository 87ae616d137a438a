// Translate as a text is shown, never as a module loads: the language can change under a page.
// Give whole sentences as literals, with %(name)s where a value goes.

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, Record<number, any>>} By language. A plural is an object of its forms. */
const texts = {};
/** @type {Record<string, Promise<unknown>>} */
const loading = {};
/** @type {Record<string, Intl.PluralRules>} */
const pluralRules = {};

export const language = () => document.documentElement.lang;

/** Small counts are the same in every language on offer, and each move shows some.
 * @param {number} number */
export const formatNumber = (number) =>
  Number.isInteger(number) && number >= 0 && number < 1000
    ? `${number}`
    : number.toLocaleString(language());

/** Japanese has no space after a stop. @param {...unknown} sentences Any empty ones are left out. */
export const paragraph = (...sentences) =>
  sentences
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");

/** @param {string} text @param {Values} values */
function fill(text, values) {
  return text.replace(/%\((\w+)\)s|%%/g, (_, name) => {
    const value = name ? values[name] : "%";
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/**
 * A part that does not come leaves its sentences in English, and is asked for again the next time.
 * @param {"first" | "rest"} part `first` is what a chart needs to begin.
 */
export async function loadTexts(part, code = language()) {
  if (code === "en") return;
  const url = new URL(`../texts/${code}/${part}.json`, import.meta.url).href;
  loading[url] ??= fetch(url)
    .then((response) => response.json())
    .then((more) => Object.assign(texts, { [code]: { ...texts[code], ...more } }))
    .catch(() => delete loading[url]);
  await loading[url];
}

/** Wrap the `import()` of a module that has sentences. @template T @param {Promise<T>} module */
export const withTexts = async (module) => (await Promise.all([module, loadTexts("rest")]))[0];

/** By the key that frontend/languages/compiling.py gives. @param {string} context @param {string} text */
function lookUp(context, text) {
  const known = texts[language()];
  if (!known) return;
  let key = 0;
  for (const letter of `${context}|${text}`)
    key = (key * 8191 + Number(letter.codePointAt(0))) % 999_999_937;
  return known[key];
}

/** @param {string} context @param {string} text @param {Values} [values] */
export const pgettext = (context, text, values = {}) => fill(lookUp(context, text) ?? text, values);

/** @param {string} text @param {Values} [values] */
export function gettext(text, values = {}) {
  return fill(lookUp("", text) ?? text, values);
}

/** @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function ngettext(one, many, count, values) {
  const forms = lookUp("", one);
  if (forms) pluralRules[language()] ??= new Intl.PluralRules(language());
  const form = forms && (forms[pluralRules[language()].select(count)] ?? forms.other);
  return fill(form ?? (count === 1 ? one : many), { count, ...values });
}
