// Which of all the steps of a position are listed.

import { state } from "./store.js";

/** @import {StepSummary} from "../types.js" */
/** @typedef {{technique: string, search: string, byProgress: boolean}} StepFilter */

/** @returns {StepSummary[]} */
function allSteps() {
  return state.analyses.steps?.result?.steps ?? [];
}

/** Returns the technique to list, which is none if this position has no step of the chosen one. */
export function chosenTechnique() {
  const { technique } = state.stepFilter;
  return allSteps().some((step) => step.technique === technique) ? technique : "";
}

/**
 * @param {StepSummary} step
 * @param {string} word
 */
function mentions({ name, key }, word) {
  const text = `${name} ${key}`.toLowerCase();
  // r1c1 is not the start of r1c10.
  return /^r\d+c\d+$/.test(word) ? new RegExp(`${word}(?!\\d)`).test(text) : text.includes(word);
}

export function matchingSteps() {
  const { search, byProgress } = state.stepFilter;
  const technique = chosenTechnique();
  const words = search
    .toLowerCase()
    .replaceAll("≠", "<>")
    .split(/[\s,]+/);
  const matches = allSteps().filter(
    (step) => (!technique || step.technique === technique) && words.every((word) => mentions(step, word)),
  );
  return byProgress ? matches.toSorted((first, second) => second.unlocks - first.unlocks) : matches;
}
