// Analyses of the present position, and which of their steps is on the board.

import { ApiError, call, messageOf, runJob } from "../api.js";
import { complain, state, update } from "./store.js";

/** @import {Job, Spot, StepList} from "../types.js" */
/** @import {Slot, StepSlot, Tab} from "./store.js" */

/** @type {Job<never>} */
export const STARTING = { id: "", state: "running", seconds: 0, progress: null, error: "", result: null };

/** @type {Map<Slot, AbortController>} */
const running = new Map();
let latestShow = 0;

/**
 * @param {Slot} slot
 * @param {object} [details] more of the request
 */
export async function analyse(slot, details = {}) {
  const [kind, scale] = slot.split(" ");
  const mine = new AbortController();
  running.get(slot)?.abort();
  running.set(slot, mine);
  /** @param {Job<unknown>} job */
  const publish = (job) => running.get(slot) === mine && update({ analyses: { ...state.analyses, [slot]: job } });
  publish(STARTING);
  const request = { kind, scale, node: state.game?.node, ...details };
  publish(
    await runJob(`/games/${state.game?.id}/analyses`, request, mine.signal, publish).catch((error) => ({
      ...STARTING,
      state: /** @type {const} */ ("failed"),
      error: messageOf(error),
    })),
  );
  return running.get(slot) === mine;
}

/** @param {Slot} slot */
export function cancel(slot) {
  running.get(slot)?.abort();
}

/**
 * Drops the analyses, because the position has changed.
 *
 * @param {boolean} [all] also those of the puzzle as set
 */
export function forgetAnalyses(all = false) {
  const kept = { ...state.analyses };
  for (const [slot, controller] of running) {
    if (all || !(slot === "diagnosis" || slot.startsWith("rating"))) {
      controller.abort();
      running.delete(slot);
      delete kept[slot];
    }
  }
  latestShow++;
  update({ analyses: kept, shown: null, grade: 0, why: null, lit: [] });
}

/**
 * @param {StepSlot} slot
 * @returns {StepList | null}
 */
export function stepsOf(slot) {
  return state.analyses[slot]?.result ?? null;
}

/** @returns {StepSlot | null} the analysis that the side panel is showing */
export function activeSlot() {
  const { why, tab, pathKind } = state;
  if (why) {
    return "why";
  }
  return tab === "path" ? pathKind : tab === "hint" || tab === "steps" ? tab : null;
}

/**
 * @param {StepSlot} slot
 * @param {number} number
 */
export async function showStep(slot, number) {
  const mine = ++latestShow;
  try {
    const step = await call("GET", `/jobs/${state.analyses[slot]?.id}/steps/${number}`);
    if (mine === latestShow && activeSlot() === slot) {
      update({ shown: { slot, step, frame: -1 }, lit: [] });
    }
  } catch (error) {
    complain(error);
    // The host has dropped the job, or was restarted.
    if (error instanceof ApiError && error.status === 404) {
      forgetAnalyses();
    }
  }
}

/** @param {number} frame -1 for the whole step */
export function showFrame(frame) {
  const { shown } = state;
  if (shown && frame >= -1 && frame < shown.step.frames.length) {
    update({ shown: { ...shown, frame } });
  }
}

/**
 * Runs an analysis unless it is there already, and shows its first step.
 *
 * @param {StepSlot} slot
 */
export async function showFirstStep(slot) {
  const present = state.analyses[slot]?.state === "done" || (await analyse(slot));
  if (present && stepsOf(slot)?.steps.length && activeSlot() === slot) {
    await showStep(slot, 1);
  }
}

/** @param {Partial<{tab: Tab, pathKind: "path" | "short" | "saved"}>} view */
export function switchTo(view) {
  cancel("why");
  latestShow++;
  update({ ...view, shown: null, why: null, grade: 0, lit: [] });
}

/** @param {number} grade */
export async function showHint(grade) {
  if (activeSlot() !== "hint") {
    switchTo({ tab: "hint" });
  }
  update({ grade });
  if (!state.shown && state.analyses.hint?.state !== "running") {
    await showFirstStep("hint");
  }
}

/** @param {Spot} fact */
export async function askWhy(fact) {
  latestShow++;
  update({ why: { fact, trail: [] }, shown: null, grade: 0, lit: [] });
  const last = (await analyse("why", fact)) && stepsOf("why")?.steps.at(-1);
  if (last && state.why?.fact === fact) {
    await walkWhy([last.number]);
  }
}

/** @param {number[]} trail the steps from the answer down to the one to show */
export async function walkWhy(trail) {
  if (state.why) {
    update({ why: { ...state.why, trail } });
    await showStep("why", trail[trail.length - 1]);
  }
}

/** Returns whether the board shows a position other than the user's own. */
export function isLookingAway() {
  const { shown, game } = state;
  /** @param {import("../types.js").Board} board */
  const contents = (board) => `${board.values} ${board.candidates}`;
  return Boolean(shown && game && contents(shown.step.board) !== contents(game.board));
}
