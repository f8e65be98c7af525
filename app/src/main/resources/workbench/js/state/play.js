// What the user's intents mean in the workbench.

import { cellName, has, symbol } from "../board/digits.js";
import { t } from "../words/words.js";
import { activeSlot, askWhy, isLookingAway, showHint, showStep, stepsOf, switchTo } from "./analyses.js";
import { enterClue } from "./draft.js";
import { act, applySteps, settled } from "./game.js";
import { preferences } from "./preferences.js";
import { state, tell } from "./store.js";

/** @import {Intent} from "../board/intents.js" */

/** @param {Intent} intent */
export async function perform({ kind, cell, digit }) {
  if (state.draft) {
    return enterClue(cell, kind === "set" ? digit : 0);
  }
  if (isLookingAway() && kind !== "why") {
    return tell({ text: t("away.locked"), offer: { label: t("away.back"), run: backToMyPosition } });
  }
  await settled();
  if (!state.game) {
    return;
  }
  const { board, grid } = state.game;
  if (kind === "why") {
    return askWhy({ cell, digit });
  }
  if ((kind === "set" || kind === "remove") && !board.values[cell] && !has(board.candidates[cell], digit)) {
    const text = t("move.impossible", { digit: symbol(digit), cell: cellName(cell, grid.size) });
    return tell({ text, offer: { label: t("tool.why"), run: () => askWhy({ cell, digit }) } });
  }
  return act({ kind, cell, digit, color: kind === "color" ? state.color : undefined });
}

export function backToMyPosition() {
  switchTo({ tab: state.why && state.tab !== "path" ? state.tab : "hint" });
}

/** Plays the step that is shown, and on a path all steps before it. */
export function applyShown() {
  const { shown } = state;
  const job = shown && state.analyses[shown.slot];
  return shown && job ? applySteps(job.id, shown.step.number) : Promise.resolve();
}

/** Tells the next grade of the hint, and after the last applies it. */
export async function nextHint() {
  await settled();
  const grade = activeSlot() === "hint" ? state.grade : 0;
  return grade === 3 && state.shown ? applyShown() : showHint(Math.min(grade + 1, 3));
}

/**
 * Returns the number of the step before or after the one that is shown.
 *
 * @param {1 | -1} direction
 */
export function neighbourStep(direction) {
  const { shown } = state;
  if (!shown || shown.slot === "why" || shown.slot === "hint") {
    return undefined;
  }
  const steps = stepsOf(shown.slot)?.steps ?? [];
  const ahead = direction > 0 ? steps.slice(shown.step.number) : steps.slice(0, shown.step.number - 1).reverse();
  const skips = preferences.skipSingles && shown.slot !== "steps";
  return (ahead.find((step) => !(skips && step.single)) ?? ahead[0])?.number;
}

/** @param {1 | -1} direction */
export function showNeighbourStep(direction) {
  const number = neighbourStep(direction);
  if (number && state.shown) {
    showStep(state.shown.slot, number);
  }
}
