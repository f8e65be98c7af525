// Typing clues row by row, as one types text.

import { symbol } from "../board/digits.js";
import { changeDraft, draftPuzzle } from "./draft.js";
import { state } from "./store.js";

/** @import {Spot} from "../types.js" */

/** Where typing has left the cursor, and the cell that Backspace then empties. */
let run = { cursor: /** @type {Spot | null} */ (null), behind: 0 };

/**
 * @param {number} cell
 * @param {number} digit
 * @param {number} next the cell to select
 */
function put(cell, digit, next) {
  const puzzle = draftPuzzle();
  if (puzzle && cell < puzzle.givens.length) {
    const givens = [...puzzle.givens].with(cell, symbol(digit)).join("");
    changeDraft({ ...puzzle, givens }, Math.min(next, givens.length - 1));
  }
}

/** @param {number} digit 0 leaves the cell empty */
export function typeClue(digit) {
  const cell = state.cursor?.cell ?? 0;
  put(cell, digit, cell + 1);
  run = { cursor: state.cursor, behind: cell };
}

export function eraseClue() {
  const cell = state.cursor?.cell ?? 0;
  put(cell, 0, cell);
}

/** Takes back what was typed last. In a cell that was selected by hand, it erases the clue there, if there is one. */
export function backspace() {
  const cell = state.cursor?.cell ?? 0;
  const holdsClue = draftPuzzle()?.givens[cell] !== ".";
  const target = Math.max(state.cursor === run.cursor ? run.behind : holdsClue ? cell : cell - 1, 0);
  put(target, 0, target);
  run = { cursor: state.cursor, behind: target - 1 };
}
