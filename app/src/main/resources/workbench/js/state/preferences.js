import { setLanguage } from "../words/words.js";

const KEY = "whydoku.preferences";
const VERSION = 1;

/** What this browser remembers of the user's taste. */
export const preferences = {
  language: navigator.language,
  /** @type {"system" | "light" | "dark"} */
  theme: "system",
  show: { impossible: true, singletons: true },
  skipSingles: true,
};

export function loadPreferences() {
  try {
    const { version, ...saved } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    Object.assign(preferences, version === VERSION ? saved : {});
  } catch {
    // Storage is blocked or damaged, so the defaults stand.
  }
  apply();
}

/** @param {Partial<typeof preferences>} change */
export function savePreferences(change) {
  Object.assign(preferences, change);
  apply();
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...preferences }));
  } catch {
    // The choice still holds until the page is closed.
  }
}

function apply() {
  setLanguage(String(preferences.language));
  document.documentElement.dataset.theme = preferences.theme;
}
