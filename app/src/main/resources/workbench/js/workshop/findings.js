// What the host finds out about the draft while the setter works. A change cancels whatever is still being searched.

import { useEffect } from "/assets/vendor/preact.js";
import { messageOf, runJob } from "../api.js";
import { draftPuzzle } from "../state/draft.js";
import { state, update } from "../state/store.js";
import { language } from "../words/words.js";

/** @import {Diagnosis, Level, PositionView} from "../types.js" */

/**
 * @typedef {object} Findings
 * @property {PositionView} about the draft as it was checked
 * @property {{count: number, more: boolean, candidates: number[], complete: boolean}} [solutions]
 * @property {{solved: boolean, filled: number, empty: number, level: Level, hardest: string}} [logic]
 * @property {Diagnosis} [diagnosis]
 * @property {string} [error]
 */

/** Typing a row of clues should not start a search for each. */
const PAUSE_MS = 250;

/**
 * @param {PositionView} about
 * @param {AbortSignal} signal
 */
async function examine(about, signal) {
  const position = draftPuzzle();
  /** @type {Findings} */
  let findings = { about };
  /** @param {"solutions" | "logic" | "diagnosis"} part */
  const find = async (part) => {
    const job = await runJob("/workshop", { position, part }, signal, () => {}).catch((error) => ({
      result: null,
      error: messageOf(error),
    }));
    if (!signal.aborted) {
      findings = { ...findings, ...(job.result ? { [part]: job.result } : { error: job.error }) };
      update({ findings });
    }
  };
  await find("solutions");
  if (findings.solutions && !signal.aborted) {
    await Promise.all([find("diagnosis"), findings.solutions.count > 0 && find("logic")]);
  }
}

/**
 * Keeps the findings up to date for as long as the component is shown.
 *
 * @param {PositionView} draft
 */
export function useFindings(draft) {
  useEffect(() => {
    const controller = new AbortController();
    const timer = setTimeout(() => examine(draft, controller.signal), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [draft, language()]);
  return findingsOf(draft);
}

/**
 * @param {PositionView} draft
 * @returns {Findings}
 */
function findingsOf(draft) {
  return state.findings?.about === draft ? state.findings : { about: draft };
}

/**
 * Returns the draft's board with the true candidates on it, if they are wanted and known.
 *
 * @param {PositionView} draft
 * @returns {import("../board/BoardDrawing.js").Scene}
 */
export function draftScene(draft) {
  const { grid, board } = draft;
  const { solutions } = findingsOf(draft);
  const scene = { grid, board, show: { impossible: false, singletons: false }, blank: true };
  return state.showsTrueCandidates && solutions?.count
    ? { ...scene, board: { ...board, candidates: solutions.candidates }, hinted: true }
    : scene;
}
