// The race in which this tab has a seat, kept across page loads. Every page loads this, so it is
// apart from the rest. With storage blocked, only this page load remembers.

const KEY = "summandum-race";

/** @type {string | null} */
let remembered = null;
try {
  remembered = sessionStorage.getItem(KEY);
} catch {}

export const rememberedRace = () => remembered;

/** @param {string | null} code */
export function rememberRace(code) {
  if (code === remembered) return;
  remembered = code;
  try {
    if (code) sessionStorage.setItem(KEY, code);
    else sessionStorage.removeItem(KEY);
  } catch {}
}
