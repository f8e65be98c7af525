// A puzzle that is being entered. Every version of it is kept in this browser, for undo and for the next visit.

import { call } from "../api.js";
import { t } from "../words/words.js";
import { switchTo } from "./analyses.js";
import { withoutDefinitions } from "./positions.js";
import { makeQueue } from "./queue.js";
import { readStored, store } from "./storage.js";
import { complain, state, tell, update } from "./store.js";

/** @import {Position, PositionView, Rule} from "../types.js" */

/** @typedef {PositionView & {solutions: number | null}} DraftView The draft as the host has last checked it. */
/** @typedef {{puzzle: Position, cell: number, painted?: string | null}} Version With the selected cell, and the regions. */

const KEY = "whydoku.draft";
const VERSION = 1;
const MAX_VERSIONS = 300;

const inTurn = makeQueue(complain);

/** @type {{versions: Version[], at: number}} */
const kept = { versions: [], at: -1, ...readStored(KEY, VERSION) };

// All tabs share the draft, so that none overwrites what was entered in another.
addEventListener("storage", ({ key }) => {
  if (key === KEY) {
    Object.assign(kept, readStored(KEY, VERSION));
    show();
  }
});

/** Whether the draft is open is this tab's own matter, and outlasts a reload. */
let isOpen = history.state?.draft === true;

/** @param {boolean} open */
function setOpen(open) {
  isOpen = open;
  history.replaceState({ draft: open }, "");
}

function save() {
  if (state.cursor && state.draft && kept.versions[kept.at]) {
    kept.versions[kept.at].cell = state.cursor.cell;
  }
  // Where there is no room for the history, the latest version alone may fit.
  if (!store(KEY, VERSION, kept) && !store(KEY, VERSION, { ...kept, versions: [kept.versions[kept.at]], at: 0 })) {
    tell({ text: t("draft.unsaved"), error: true });
  }
}

/** @returns {Position | undefined} the draft, also while it is closed */
export function draftPuzzle() {
  return kept.versions[kept.at]?.puzzle;
}

/** Returns the regions as they are painted, which the puzzle has only once they are all whole. */
export function paintedRegions() {
  return kept.versions[kept.at]?.painted ?? null;
}

/**
 * Has the host check the draft, and shows it. Versions that are outdated by then are passed over.
 *
 * @param {boolean} [opening] whether it takes the place of a dialog
 */
function show(opening = false) {
  const version = kept.versions[kept.at];
  return inTurn(async () => {
    if (version === kept.versions[kept.at] && isOpen) {
      const draft = await call("POST", "/check", { position: version.puzzle, draft: true });
      if (isOpen) {
        const shapeStays = draft.grid.size === state.draft?.grid.size;
        update(shapeStays ? { draft } : { draft, cursor: { cell: kept.versions[kept.at].cell, digit: 0 }, zoom: 1 });
        update(opening ? { dialog: null } : {});
      }
    }
  });
}

/**
 * @param {Position} puzzle
 * @param {number} cell
 * @param {string | null} painted
 */
function addVersion(puzzle, cell, painted) {
  if (JSON.stringify(puzzle) !== JSON.stringify(draftPuzzle()) || painted !== paintedRegions()) {
    save();
    kept.versions = [...kept.versions.slice(0, kept.at + 1), { puzzle, cell, painted }].slice(-MAX_VERSIONS);
    kept.at = kept.versions.length - 1;
  }
  update({ cursor: { cell, digit: 0 } });
  save();
}

/**
 * Makes a new version, which one undo takes back.
 *
 * @param {Position} puzzle
 * @param {number} [cell] to select
 * @param {string | null} [painted]
 */
export function changeDraft(puzzle, cell = state.cursor?.cell ?? 0, painted = paintedRegions()) {
  addVersion(puzzle, cell, painted);
  return show();
}

/** @param {1 | -1} direction */
export function canTravelDraft(direction) {
  return kept.versions[kept.at + direction] !== undefined;
}

/** @param {1 | -1} direction -1 undoes, and 1 redoes */
export function travelDraft(direction) {
  if (canTravelDraft(direction)) {
    kept.at += direction;
    update({ cursor: { cell: kept.versions[kept.at].cell, digit: 0 } });
    save();
    show();
  }
}

/** @param {Position} [puzzle] to start from; the draft before it stays one undo away */
export async function openDraft(puzzle) {
  const [before, wasOpen] = [{ ...kept }, state.draft !== null];
  setOpen(true);
  if (puzzle) {
    addVersion(puzzle, 0, null);
  }
  if (await show(true)) {
    switchTo({});
    // The closing dialog has handed the focus, and so the space bar, back to its button.
    /** @type {SVGElement | null} */ (document.querySelector(".board"))?.focus({ preventScroll: true });
  } else {
    Object.assign(kept, before);
    setOpen(wasOpen);
  }
  save();
}

/** Opens the draft again if the last visit ended in it. */
export async function resumeDraft() {
  if (isOpen && draftPuzzle()) {
    await openDraft();
  }
}

/** @param {Position} position whose shape and clues are the start */
export function editClues({ values, candidates, ...puzzle }) {
  return openDraft(withoutDefinitions(puzzle));
}

/**
 * @param {number} size
 * @param {Rule[]} rules
 */
export function editEmptyGrid(size, rules) {
  return openDraft({ size, rules, givens: ".".repeat(size * size) });
}

/** Leaves the draft, which stays saved. */
export function closeDraft() {
  if (isOpen) {
    setOpen(false);
    save();
    update({ draft: null, cursor: null, sketch: null });
  }
}
