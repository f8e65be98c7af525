// A link whose fragment holds the members of a JSON position.

import { t } from "../words/words.js";

/** @import {Position} from "../types.js" */

const VERSION = "1";
const LISTS = ["rules", "candidates", "givenCandidates"];
const TEXTS = ["boxes", "regions", "givens", "values"];

/**
 * @param {Position} position
 * @param {string} title
 */
export function linkTo(position, title) {
  const fields = new URLSearchParams({ v: VERSION });
  for (const [name, value] of Object.entries({ ...position, boxes: position.boxes ?? "none", title })) {
    if (typeof value !== "number" && value?.length) {
      fields.set(name, Array.isArray(value) ? value.join("-") : value);
    }
  }
  return `${location.origin}/#${fields}`;
}

/**
 * @param {URLSearchParams} fields
 * @returns {object} for the host to check
 */
export function positionOfLink(fields) {
  if ((fields.get("v") ?? VERSION) !== VERSION) {
    throw new Error(t("error.linkVersion"));
  }
  const members = [...fields]
    .filter(([name]) => LISTS.includes(name) || TEXTS.includes(name))
    .map(([name, text]) => [name, LISTS.includes(name) ? text.split("-") : text === "none" ? null : text]);
  return Object.fromEntries(members);
}

/**
 * Returns the fields of a pasted link, whichever host it was made on; null for any other text.
 *
 * @param {string} text
 */
export function fieldsOfLink(text) {
  const fields = new URLSearchParams(/^https?:[^\s#]*#(\S+)$/.exec(text.trim())?.[1]);
  return fields.has("v") && fields.has("givens") ? fields : null;
}
