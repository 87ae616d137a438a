import { notify } from "./announce.js";
import { all, emit } from "./elements.js";
import { gettext, withTexts } from "./gettext.js";

const KEY = "summandum:settings";
const DEFAULTS = {
  version: 1,
  theme: "system",
  hideClock: false,
  errorMarks: true,
  shortcuts: true,
  /** @type {boolean | null} Null until the player has chosen. */
  digitSets: null,
  knowsCheckpoint: false,
};
/** @typedef {typeof DEFAULTS} Settings */

let settings = stored();

/** @returns {Settings} */
function stored() {
  try {
    return { ...DEFAULTS, ...JSON.parse(localStorage[KEY]) };
  } catch {
    return DEFAULTS;
  }
}

function apply() {
  document.documentElement.dataset.theme = settings.theme;
  for (const input of /** @type {HTMLInputElement[]} */ (all("#settings input"))) {
    const value = settings[/** @type {keyof Settings} */ (input.name)];
    input.checked = value === true || value === input.value;
  }
  emit("settingschange", settings);
}

/** @template {keyof Settings} Name @param {Name} name */
export const getSetting = (name) => settings[name];

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {string} name @param {string | boolean} value */
export function setSetting(name, value) {
  settings = { ...settings, [name]: value };
  apply();
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    notify(
      gettext("This browser would not save your settings. They last until you reload."),
      "warning",
    );
  }
}

document.addEventListener("change", async ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  const { id, name, type, checked, value } = field;
  if (id === "language") (await withTexts(import("../languages/switch.js"))).switchLanguage(field);
  else if (field.closest("#settings")) setSetting(name, type === "checkbox" ? checked : value);
});

// The dialog has been replaced.
document.addEventListener("languagechange", apply);

addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  settings = stored();
  apply();
});

apply();
