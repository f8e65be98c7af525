import { de } from "./de.js";
import { en } from "./en.js";

/** @typedef {keyof typeof en} Word */
/** @typedef {"en" | "de"} Language */

/** @type {Language} */
let current = "en";

export function language() {
  return current;
}

/** @param {string} tag a language tag; any but German gives English */
export function setLanguage(tag) {
  current = tag.toLowerCase().startsWith("de") ? "de" : "en";
  document.documentElement.lang = current;
}

/**
 * Returns a text with its {names} filled in. Of a text in the form "one|many", `count` chooses a half.
 *
 * @param {Word} word
 * @param {Record<string, string | number>} [values]
 */
export function t(word, values = {}) {
  const [one, many = one] = (current === "de" ? de : en)[word].split("|");
  return (values.count === 1 ? one : many).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Returns the text for an id that a plugin or a later host may have made up.
 *
 * @param {string} word
 * @param {string} otherwise
 */
export function tOr(word, otherwise) {
  return word in en ? t(/** @type {Word} */ (word)) : otherwise;
}
