import { useLayoutEffect, useState } from "/assets/vendor/preact.js";
import { messageOf } from "../api.js";

/** @import {Catalogue, Game, Job, Reading, Spot, Step} from "../types.js" */

/** @typedef {"hint" | "path" | "steps" | "history" | "review" | "puzzle"} Tab */
/** @typedef {"new" | "open" | "scan" | "share" | "games" | "techniques" | "plugins" | "help"} DialogName */
/** @typedef {"hint" | "why" | "path" | "short" | "saved" | "steps" | "review"} StepSlot An analysis that gives steps. */
/** @typedef {StepSlot | "diagnosis" | `rating ${string}`} Slot */
/** @typedef {{slot: StepSlot, step: Step, frame: number, wholeCase?: boolean}} Shown Frame -1 is all of the step. */

/**
 * @typedef {object} Why
 * @property {Spot} fact
 * @property {number[]} trail the steps walked from its answer
 * @property {Shown | null} from the step of a path whose position it asks about; null for the user's own position
 */

/** @typedef {{text: string, error?: boolean, offer?: {label: string, run: () => void}}} ToastContent */

/**
 * @typedef {object} State
 * @property {Game | null} game
 * @property {boolean} atStart whether the start screen stands in the game's place
 * @property {Catalogue | null} catalogue
 * @property {import("./positions.js").Checked | null} draft the puzzle that is being entered, as the host has last checked it
 * @property {boolean} typesOwn whether digits that are typed into a copy are the player's own
 * @property {import("../workshop/sketch.js").Sketch | null} sketch
 * @property {import("../workshop/findings.js").Findings | null} findings
 * @property {boolean} showsTrueCandidates
 * @property {Spot | null} cursor
 * @property {number[]} selection the cells that marks are written into, if they are several
 * @property {boolean} gathering whether a tap adds to the selection
 * @property {import("../board/intents.js").Tool} tool
 * @property {number} color
 * @property {import("../board/MarkLayers.js").Filter} filter
 * @property {number} zoom
 * @property {number[]} lit
 * @property {Tab} tab
 * @property {"path" | "short" | "saved"} pathKind
 * @property {Partial<Record<Slot, Job<any>>>} analyses those of the present position
 * @property {Shown | null} shown the step on the board
 * @property {Partial<Record<StepSlot, number>>} places the step that each analysis was left at
 * @property {import("./stepFilter.js").StepFilter} stepFilter
 * @property {number} grade how much of the hint is told, from 0 to 3
 * @property {Why | null} why
 * @property {DialogName | null} dialog
 * @property {{text: string, file: Blob | null, reading: Reading | null, error: string}} opening
 * @property {ToastContent | null} toast
 * @property {"offered" | "done" | null} quit
 * @property {string[]} warnings about saved work; they stay until dismissed
 */

/** @type {State["opening"]} */
export const NOTHING_OPENING = { text: "", file: null, reading: null, error: "" };

export const NO_FILTER = { digit: 0, bivalue: false };

/** @type {State} */
export const state = {
  game: null,
  atStart: false,
  catalogue: null,
  draft: null,
  typesOwn: false,
  sketch: null,
  findings: null,
  showsTrueCandidates: false,
  cursor: null,
  selection: [],
  gathering: false,
  tool: "set",
  color: 1,
  filter: NO_FILTER,
  zoom: 1,
  lit: [],
  tab: "hint",
  pathKind: "path",
  analyses: {},
  shown: null,
  places: {},
  stepFilter: { technique: "", search: "", byProgress: false },
  grade: 0,
  why: null,
  dialog: null,
  opening: NOTHING_OPENING,
  toast: null,
  quit: null,
  warnings: [],
};

const TOAST_MS = 6000;
let redraw = () => {};

/** @param {Partial<State>} change */
export function update(change) {
  Object.assign(state, change);
  redraw();
}

/** Returns the open game, unless the start screen or a draft has taken its place. */
export function gameInView() {
  return state.atStart || state.draft ? null : state.game;
}

/** Redraws the calling component, the page's root, on every update. */
export function useRedrawOnUpdate() {
  const [, setRevision] = useState(0);
  useLayoutEffect(() => {
    redraw = () => setRevision((revision) => revision + 1);
  }, []);
}

/** @param {ToastContent} toast */
export function tell(toast) {
  update({ toast });
  setTimeout(() => state.toast === toast && update({ toast: null }), toast.error ? 2 * TOAST_MS : TOAST_MS);
}

/** @param {unknown} error */
export function complain(error) {
  tell({ text: messageOf(error), error: true });
}
