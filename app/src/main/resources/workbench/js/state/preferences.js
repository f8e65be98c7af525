import { setLanguage } from "../words/words.js";
import { readStored, store } from "./storage.js";

/** @typedef {"automatic" | "own" | "none"} MarksMode */

const KEY = "whydoku.preferences";
const VERSION = 1;

/** What this browser remembers of the user's taste. */
export const preferences = {
  language: navigator.language,
  /** @type {"system" | "light" | "dark"} */
  theme: "system",
  show: { impossible: true, singletons: true },
  /** Beyond 9x9, the values that are gone would drown those that are left. */
  showOnLarge: { impossible: false, singletons: true },
  /** Without automatic marks, a player wants to find the singletons too. */
  showOnPaper: { impossible: false, singletons: false },
  showMistakes: true,
  /** @type {MarksMode | null} null until the user has chosen, and then automatic */
  marks: null,
  skipSingles: true,
};

/** Returns whether the user plays without automatic marks. */
export function isOnPaper() {
  return preferences.marks === "own" || preferences.marks === "none";
}

/**
 * Returns which preference says what to show on a grid of this size.
 *
 * @param {number} size
 */
export function showKey(size) {
  return isOnPaper() ? "showOnPaper" : size > 9 ? "showOnLarge" : "show";
}

export function loadPreferences() {
  Object.assign(preferences, readStored(KEY, VERSION));

  apply();
}

/** @param {Partial<typeof preferences>} change */
export function savePreferences(change) {
  // Another tab may have stored a change of its own.
  Object.assign(preferences, readStored(KEY, VERSION), change);
  apply();
  store(KEY, VERSION, preferences);
}

function apply() {
  setLanguage(String(preferences.language));
  document.documentElement.dataset.theme = preferences.theme;
}
