// What the user's intents mean in the workbench.

import { cellName, has, symbol } from "../board/digits.js";
import { moveOf } from "../board/intents.js";
import { t } from "../words/words.js";
import { activeSlot, askWhy, isLookingAway, showHint, showStep, stepsOf, switchTo } from "./analyses.js";
import { act, applySteps, settled } from "./game.js";
import { paperMove, selectedWith } from "./marks.js";
import { isOnPaper, preferences, savePreferences } from "./preferences.js";
import { matchingSteps } from "./stepFilter.js";
import { state, tell } from "./store.js";

/** @import {Intent} from "../board/intents.js" */
/** @import {Game, Spot} from "../types.js" */

/** @param {Spot} spot on the board that is in view */
async function askAbout({ cell, digit }) {
  const away = isLookingAway() ? (state.shown ?? state.why?.from)?.step.board : null;
  await settled();
  const asked = digit || (away ?? state.game?.board)?.values[cell];
  return asked ? askWhy({ cell, digit: asked }) : undefined;
}

/**
 * @param {Intent} intent
 * @param {Game} game
 */
function allowedMove(intent, { board, grid }) {
  const { cell, digit } = intent;
  const move = moveOf(intent, board);
  if ((move?.kind === "set" || move?.kind === "remove") && !board.values[cell] && !has(board.candidates[cell], digit)) {
    const text = t("move.impossible", { digit: symbol(digit), cell: cellName(cell, grid.size) });
    tell({ text, offer: { label: t("tool.why"), run: () => askWhy({ cell, digit }) } });
    return null;
  }
  return move;
}

/** @param {Intent} intent */
export function perform(intent) {
  if (state.draft) {
    return;
  }
  // A review shows positions that no analysis can be asked about.
  if (intent.tool === "why" && !(state.shown?.slot === "review" && isLookingAway())) {
    askAbout(intent);
  } else if (isLookingAway()) {
    tell({ text: t("away.locked"), offer: { label: t("away.back"), run: backToMyPosition } });
  } else {
    const [cells, color] = [selectedWith(intent.cell), state.color];
    act((game) => {
      const move = isOnPaper() ? paperMove(intent, cells, game) : allowedMove(intent, game);
      return move?.kind === "color" ? { ...move, color } : move;
    });
  }
}

export function backToMyPosition() {
  switchTo({ tab: state.why && state.tab !== "path" && state.tab !== "review" ? state.tab : "hint" });
}

/** Leaves a "why" for the place that it was asked from, or else any step for the user's own position. */
export function goBack() {
  if (state.why) {
    switchTo({});
  } else {
    backToMyPosition();
  }
}

/** Plays the step that is shown, and on a path all steps before it. */
export function applyShown() {
  const { shown } = state;
  // Without marks, a hint is all the steps to the next digit.
  const last = shown?.slot === "hint" ? stepsOf("hint")?.steps.length : shown?.step.number;
  return shown && last ? applySteps(shown.slot, last) : Promise.resolve(false);
}

/** Tells the next grade of the hint, and after the last applies it. */
export async function nextHint() {
  await settled();
  const grade = activeSlot() === "hint" ? state.grade : 0;
  return grade === 3 && state.shown ? applyShown() : showHint(Math.min(grade + 1, 3));
}

/**
 * Starts the hint for a puzzle that was brought along. A newcomer without pencil marks needs one that does without them.
 *
 * @param {boolean} hasMarks
 */
export function firstHint(hasMarks) {
  if (!preferences.marks && !hasMarks) {
    savePreferences({ marks: "none" });
  }
  return nextHint();
}

/**
 * Returns the number of the step before or after the one that is shown.
 *
 * @param {1 | -1} direction
 */
export function neighbourStep(direction) {
  const { shown } = state;
  if (!shown || shown.slot === "why" || (shown.slot === "hint" && state.grade < 3)) {
    return undefined;
  }
  const steps = shown.slot === "steps" ? matchingSteps() : (stepsOf(shown.slot)?.steps ?? []);
  const place = steps.findIndex(({ number }) => number === shown.step.number);
  const ahead = direction > 0 ? steps.slice(place + 1) : steps.slice(0, Math.max(place, 0)).reverse();

  const skips = preferences.skipSingles && shown.slot === state.pathKind;
  return (ahead.find((step) => !(skips && step.single)) ?? ahead[0])?.number;
}

/** @param {1 | -1} direction */
export function showNeighbourStep(direction) {
  const number = neighbourStep(direction);
  if (number && state.shown) {
    showStep(state.shown.slot, number);
  }
}
