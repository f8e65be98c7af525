// A puzzle that is being entered. Every version of it is kept in this browser, for undo and for the next visit.

import { focusBoard } from "../board/keys.js";
import { t } from "../words/words.js";
import { switchTo } from "./analyses.js";
import { check, withoutDefinitions } from "./positions.js";
import { makeQueue } from "./queue.js";
import { readStored, store } from "./storage.js";
import { complain, state, tell, update } from "./store.js";

/** @import {Position, Rule} from "../types.js" */

/**
 * @typedef {object} Version
 * @property {Position} puzzle
 * @property {number} cell the selected one
 * @property {string | null} [painted] the regions
 * @property {string} [own] the player's own digits; only a copy of a puzzle that is being played has them
 */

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

/** Returns the player's own digits if the draft is a copy of a puzzle that they are playing. */
export function ownDigits() {
  return kept.versions[kept.at]?.own;
}

/**
 * Returns the draft with the player's own digits.
 *
 * @param {Version} [version]
 * @returns {Position}
 */
export function draftPosition({ puzzle, own } = kept.versions[kept.at]) {
  const values = own && [...puzzle.givens].map((given, cell) => (given === "." ? own[cell] : given)).join("");
  return values && values !== puzzle.givens ? { ...puzzle, values } : puzzle;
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
      const position = draftPosition(version);
      const clues = await check(version.puzzle);
      // A wrong digit of the player's is for the hint to find, and must not look like a fault of the clues.
      const draft = position === version.puzzle ? clues : { ...(await check(position)), solutions: clues.solutions };
      if (isOpen) {
        const shapeStays = draft.grid.size === state.draft?.grid.size;
        update(shapeStays ? { draft } : { draft, cursor: { cell: kept.versions[kept.at].cell, digit: 0 }, zoom: 1 });
        update(opening ? { dialog: null } : {});
      }
    }
  });
}

/** @param {Version | undefined} version */
function contentOf(version) {
  return JSON.stringify([version?.puzzle, version?.painted, version?.own]);
}

/** @param {Version} version */
function addVersion(version) {
  if (contentOf(version) !== contentOf(kept.versions[kept.at])) {
    save();
    kept.versions = [...kept.versions.slice(0, kept.at + 1), version].slice(-MAX_VERSIONS);
    kept.at = kept.versions.length - 1;
  }
  update({ cursor: { cell: version.cell, digit: 0 } });
  save();
}

/**
 * Makes a new version, which one undo takes back.
 *
 * @param {Position} puzzle
 * @param {Partial<Version>} [change] what else is new in it
 */
export function changeDraft(puzzle, change = {}) {
  addVersion({ ...kept.versions[kept.at], cell: state.cursor?.cell ?? 0, ...change, puzzle });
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

/**
 * @param {Position} [puzzle] to start from; the draft before it stays one undo away
 * @param {string} [own]
 */
export async function openDraft(puzzle, own) {
  const [before, wasOpen] = [{ ...kept }, state.draft !== null];
  setOpen(true);
  if (puzzle) {
    addVersion({ puzzle, cell: 0, painted: null, own });
  }
  if (await show(true)) {
    switchTo({});
    // The closing dialog has handed the focus, and so the space bar, back to its button.
    focusBoard();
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

/** @type {(size: number, rules: string[]) => Position} */
function emptyGrid(size, rules) {
  return { size, rules, givens: ".".repeat(size * size) };
}

/** @type {(size: number, rules: Rule[]) => Promise<void>} */
export function editEmptyGrid(size, rules) {
  return openDraft(emptyGrid(size, rules));
}

/**
 * Starts a copy of a puzzle that the user is playing elsewhere.
 *
 * @param {Rule[]} rules
 */
export function copyIntoGrid(rules) {
  const puzzle = emptyGrid(9, rules);
  update({ typesOwn: false, sketch: null });
  return openDraft(puzzle, puzzle.givens);
}

/**
 * Gives the draft other rules, or starts it anew at another size. A shape that the host refuses changes nothing.
 *
 * @param {{size?: number, rules?: Rule[]}} change
 */
export function reshapeDraft({ size, rules }) {
  return inTurn(async () => {
    const version = kept.versions[kept.at];
    const puzzle = size ? emptyGrid(size, version.puzzle.rules ?? []) : { ...version.puzzle, rules };
    await check(puzzle);
    addVersion(size ? { puzzle, cell: 0, painted: null, own: version.own && puzzle.givens } : { ...version, puzzle });
    update({ sketch: null });
    // The digits and spaces that follow are clues, and would change these controls again.
    focusBoard();
    show();
  });
}

/** Leaves the draft, which stays saved. */
export function closeDraft() {
  if (isOpen) {
    setOpen(false);
    save();
    update({ draft: null, cursor: null, sketch: null, typesOwn: false });
  }
}
