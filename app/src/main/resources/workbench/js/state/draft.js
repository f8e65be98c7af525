// A puzzle that is being entered: a setter's own, or a player's copy of one that they are stuck in.

import { filledCount } from "../board/digits.js";
import { focusBoard } from "../board/keys.js";
import { leaveRoom, room } from "../learn/room.js";
import { t } from "../words/words.js";
import { switchTo } from "./analyses.js";
import { DraftHistory } from "./DraftHistory.js";
import { check, withoutDefinitions } from "./positions.js";
import { makeQueue } from "./queue.js";
import { complain, state, tell, update } from "./store.js";

/** @import {Position, Rule} from "../types.js" */
/** @import {Version} from "./DraftHistory.js" */
/** @typedef {keyof typeof histories} DraftKind */

const inTurn = makeQueue(complain);

// The two are kept apart, so that asking for a hint does not cost a setter their work.
const histories = { setting: new DraftHistory("whydoku.draft"), copy: new DraftHistory("whydoku.copy") };

/** Whether a draft is open, and which, is this tab's own matter, and outlasts a reload. */
let isOpen = history.state?.draft === true;
let kept = history.state?.copy ? histories.copy : histories.setting;

// All tabs share the drafts, so that none overwrites what was entered in another.
addEventListener("storage", ({ key }) => {
  const changed = Object.values(histories).find((each) => each.key === key);
  changed?.load();
  if (changed === kept) {
    show();
  }
});

/** @param {boolean} open */
function setOpen(open) {
  isOpen = open;
  history.replaceState({ draft: open, copy: kept === histories.copy }, "");
}

function save() {
  if (state.cursor && state.draft && kept.current) {
    kept.current.cell = state.cursor.cell;
  }
  if (!kept.save()) {
    tell({ text: t("draft.unsaved"), error: true });
  }
}

/**
 * @param {DraftKind} kind
 * @returns {Position | undefined}
 */
export function savedPuzzle(kind) {
  return histories[kind].current?.puzzle;
}

/** @returns {Position | undefined} the draft that is open, or was last */
export function draftPuzzle() {
  return kept.current?.puzzle;
}

/** Returns the regions as they are painted, which the puzzle has only once they are all whole. */
export function paintedRegions() {
  return kept.current?.painted ?? null;
}

/** Returns the player's own digits if the draft is a copy of a puzzle that they are playing. */
export function ownDigits() {
  return kept.current?.own;
}

/**
 * Returns the draft with the player's own digits.
 *
 * @param {Version} [version]
 * @returns {Position}
 */
export function draftPosition({ puzzle, own } = kept.current) {
  const values = own && [...puzzle.givens].map((given, cell) => (given === "." ? own[cell] : given)).join("");
  return values && values !== puzzle.givens ? { ...puzzle, values } : puzzle;
}

/**
 * Has the host check the draft, and shows it. Versions that are outdated by then are passed over.
 *
 * @param {boolean} [opening] whether it takes the place of a dialog
 */
function show(opening = false) {
  const version = kept.current;
  return inTurn(async () => {
    if (version === kept.current && isOpen) {
      const position = draftPosition(version);
      const clues = await check(version.puzzle);
      // A wrong digit of the player's is for the hint to find, and must not look like a fault of the clues.
      const draft = position === version.puzzle ? clues : { ...(await check(position)), solutions: clues.solutions };
      if (isOpen) {
        const shapeStays = draft.grid.size === state.draft?.grid.size;
        update(shapeStays ? { draft } : { draft, cursor: { cell: kept.current.cell, digit: 0 }, zoom: 1 });
        update(opening ? { dialog: null } : {});
      }
    }
  });
}

/** @param {Version} version */
function addVersion(version) {
  if (kept.differsFrom(version)) {
    save();
    kept.add(version);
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
  addVersion({ ...kept.current, cell: state.cursor?.cell ?? 0, ...change, puzzle });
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
    update({ cursor: { cell: kept.current.cell, digit: 0 } });
    save();
    show();
  }
}

/**
 * Returns whether the host has accepted the draft.
 *
 * @param {DraftKind} kind
 * @param {Version} [start] the draft before it stays one undo away
 */
export async function openDraft(kind, start) {
  if (kept !== histories[kind]) {
    closeDraft();
    kept = histories[kind];
  }
  const [before, wasOpen] = [{ ...kept }, state.draft !== null];
  setOpen(true);
  if (start) {
    addVersion(start);
  }
  const accepted = await show(true);
  if (accepted) {
    if (room.place) {
      leaveRoom();
    }
    switchTo({});
    // The closing dialog has handed the focus, and so the space bar, back to its button.
    focusBoard();
  } else {
    Object.assign(kept, before);
    setOpen(wasOpen);
  }
  save();
  return accepted;
}

/** @param {Version} version */
function holdsWork({ puzzle, painted, own = "" }) {
  return Boolean(filledCount(puzzle.givens + own) || puzzle.constraints?.length || painted);
}

/**
 * Starts a draft anew, and offers the way back if that covers earlier work.
 *
 * @param {DraftKind} kind
 * @param {Position} puzzle
 */
async function startDraft(kind, puzzle) {
  const start = { puzzle, cell: 0, painted: null, own: kind === "copy" ? puzzle.givens : undefined };
  const earlier = histories[kind].current;
  const covers = earlier && holdsWork(earlier) && histories[kind].differsFrom(start);
  if ((await openDraft(kind, start)) && covers) {
    const offer = { label: t("draft.restore"), run: () => openDraft(kind, { ...earlier }) };
    tell({ text: t("draft.replaced"), offer });
  }
}

/** Opens the draft again if the last visit ended in it. */
export async function resumeDraft() {
  if (isOpen && draftPuzzle()) {
    await openDraft(kept === histories.copy ? "copy" : "setting");
  }
}

/** @param {Position} position whose shape and clues are the start */
export function editClues({ values, candidates, ...puzzle }) {
  return startDraft("setting", withoutDefinitions(puzzle));
}

/** @type {(size: number, rules: string[]) => Position} */
function emptyGrid(size, rules) {
  return { size, rules, givens: ".".repeat(size * size) };
}

/** @type {(size: number, rules: Rule[]) => Promise<void>} */
export function editEmptyGrid(size, rules) {
  return startDraft("setting", emptyGrid(size, rules));
}

/**
 * Starts a copy of a puzzle that the user is playing elsewhere.
 *
 * @param {Rule[]} rules
 */
export function copyIntoGrid(rules) {
  update({ typesOwn: false, sketch: null });
  return startDraft("copy", emptyGrid(9, rules));
}

/**
 * Gives the draft other rules, or starts it anew at another size. A shape that the host refuses changes nothing.
 *
 * @param {{size?: number, rules?: Rule[]}} change
 */
export function reshapeDraft({ size, rules }) {
  return inTurn(async () => {
    const version = kept.current;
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
