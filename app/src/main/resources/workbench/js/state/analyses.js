// Analyses of the present position, and which of their steps is on the board.

import { call, isRefusal, messageOf, runJob } from "../api.js";
import { t } from "../words/words.js";
import { isOnPaper } from "./preferences.js";
import { matchingSteps } from "./stepFilter.js";
import { complain, state, update } from "./store.js";

/** @import {Job, Spot, StepList} from "../types.js" */
/** @import {Slot, StepSlot, Tab} from "./store.js" */

/** @type {Job<never>} */
export const STARTING = { id: "", state: "running", seconds: 0, progress: null, error: "", result: null };

/**
 * @param {unknown} error
 * @returns {Job<never>}
 */
export function failedJob(error) {
  return { ...STARTING, state: "failed", error: messageOf(error) };
}

/** @type {Map<Slot, AbortController>} */
const running = new Map();
let latestShow = 0;

/**
 * @param {Slot} slot
 * @param {AbortSignal} signal
 * @param {(job: Job<any>) => void} onProgress
 * @returns {Promise<Job<any>>}
 */
function request(slot, signal, onProgress) {
  const [kind, scale, subject] = slot.split(" ");
  const { game, why } = state;
  const asked = {
    kind,
    scale,
    ofPosition: subject === "position",
    node: game?.node,
    marks: !isOnPaper(),
    ...(kind === "why" && why?.fact),
  };
  /** @param {object} body */
  const run = (body) => runJob(`/games/${game?.id}/analyses`, body, signal, onProgress);
  const from = kind === "why" && why?.from;
  return from ? withJob(from.slot, (job) => run({ ...asked, job, step: from.step.number })) : run(asked);
}

/**
 * Runs an analysis, and gives whether it is still wanted when it ends.
 *
 * @param {Slot} slot
 */
export async function analyse(slot) {
  const mine = new AbortController();
  running.get(slot)?.abort();
  running.set(slot, mine);
  /** @param {Job<unknown>} job */
  const publish = (job) => running.get(slot) === mine && update({ analyses: { ...state.analyses, [slot]: job } });
  publish(STARTING);
  publish(await request(slot, mine.signal, publish).catch(failedJob));
  return running.get(slot) === mine;
}

/**
 * Asks something of an analysis's job. If the host has dropped that, or was restarted, it is worked out again.
 *
 * @template Answer
 * @param {StepSlot} slot
 * @param {(job: string) => Promise<Answer>} ask
 * @returns {Promise<Answer>}
 */
export async function withJob(slot, ask) {
  const [known, owner] = [state.analyses[slot], running.get(slot)];
  try {
    return await ask(known?.id || "none");
  } catch (error) {
    if (!isRefusal(error, "no-job") || !owner || running.get(slot) !== owner) {
      throw error;
    }
  }
  const again = await request(slot, owner.signal, () => {});
  /** @param {Job<StepList> | undefined} job */
  const outline = (job) => `${job?.result?.steps.map(({ key }) => key)}`;
  if (running.get(slot) === owner && outline(again) === outline(known)) {
    update({ analyses: { ...state.analyses, [slot]: again } });
    return ask(again.id);
  }
  if (running.get(slot) === owner) {
    forgetAnalyses();
  }
  throw new Error(t("job.changed"));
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
    if (all || !/^(diagnosis|rating \S+)$/.test(slot)) {
      controller.abort();
      running.delete(slot);
      delete kept[slot];
    }
  }
  latestShow++;
  update({ analyses: kept, shown: null, places: {}, grade: 0, why: null, lit: [] });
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
  return tab === "path" ? pathKind : tab === "hint" || tab === "steps" || tab === "review" ? tab : null;
}

/**
 * @param {StepSlot} slot
 * @param {number} number
 */
export async function showStep(slot, number) {
  const mine = ++latestShow;
  try {
    const step = await withJob(slot, (job) => call("GET", `/jobs/${job}/steps/${number}`));
    if (mine === latestShow && activeSlot() === slot) {
      update({ shown: { slot, step, frame: -1 }, places: { ...state.places, [slot]: number }, lit: [] });
    }
  } catch (error) {
    complain(error);
  }
}

/** Takes the step off the board, and the one that is on its way there. */
export function showNoStep() {
  latestShow++;
  update({ shown: null, lit: [] });
}

/** @param {number} frame -1 for the whole step */
export function showFrame(frame, wholeCase = false) {
  const { shown } = state;
  if (shown && frame >= -1 && frame < shown.step.frames.length) {
    update({ shown: { ...shown, frame, wholeCase } });
  }
}

/**
 * Runs an analysis unless it is there already, and shows the step that it was left at, or else its first.
 *
 * @param {StepSlot} slot
 */
export async function showAnalysis(slot) {
  const present = state.analyses[slot]?.state === "done" || (await analyse(slot));
  const steps = slot === "steps" ? matchingSteps() : (stepsOf(slot)?.steps ?? []);
  const step = steps.find(({ number }) => number === state.places[slot]) ?? steps.at(0);
  if (present && step && activeSlot() === slot) {
    await showStep(slot, step.number);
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
    await showAnalysis("hint");
  }
}

/**
 * Asks about the position on the board: on a path that is the shown step's, and otherwise the user's own.
 *
 * @param {Spot} fact
 */
export async function askWhy(fact) {
  const { shown, why, pathKind } = state;
  latestShow++;
  const from = shown?.slot === pathKind ? shown : (why?.from ?? null);
  update({ why: { fact, trail: [], from }, shown: null, grade: 0, lit: [] });
  const last = (await analyse("why")) && stepsOf("why")?.steps.at(-1);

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
  const { game } = state;
  const shown = state.shown ?? state.why?.from;
  /** @param {import("../types.js").Board} board */
  const contents = (board) => `${board.values} ${isOnPaper() ? "" : board.candidates}`;
  return Boolean(shown && game && contents(shown.step.board) !== contents(game.board));
}
