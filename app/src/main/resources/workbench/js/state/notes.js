// Which notes go with a step. A note's key names a technique and conclusions, and the note follows the conclusions.

import { withUnequalSigns } from "../board/digits.js";

/** @import {Game} from "../types.js" */

/**
 * @param {string} key
 * @returns {string[]}
 */
function factsOf(key) {
  return key.match(/r\d+c\d+(?:=|<>)\w/g) ?? [];
}

/** @param {string} key */
export function conclusionOf(key) {
  return withUnequalSigns(factsOf(key).join(", ") || key);
}

/**
 * Returns the keys of the notes that share a conclusion with a step.
 *
 * @param {Game} game
 * @param {string} key the step's
 */
export function notesOn({ notes }, key) {
  const facts = factsOf(key);
  return Object.keys(notes).filter((other) => other === key || factsOf(other).some((fact) => facts.includes(fact)));
}
