// Typing clues row by row, as one types text.

import { withSymbol } from "../board/digits.js";
import { focusBoard } from "../board/keys.js";
import { changeDraft, draftPuzzle, ownDigits } from "./draft.js";
import { state, update } from "./store.js";

/** @import {Spot} from "../types.js" */

/** Where typing has left the cursor, and the cell that Backspace then empties. */
let run = { cursor: /** @type {Spot | null} */ (null), behind: 0 };

/**
 * @param {number} cell
 * @param {number} digit
 * @param {number} next the cell to select
 */
function put(cell, digit, next) {
  const [puzzle, own] = [draftPuzzle(), ownDigits()];
  if (puzzle && cell < puzzle.givens.length) {
    const selected = Math.min(next, puzzle.givens.length - 1);
    if (own && state.typesOwn) {
      // A clue stays, so that a row can be typed again just as it stands on the paper.
      changeDraft(puzzle, { cell: selected, own: puzzle.givens[cell] === "." ? withSymbol(own, cell, digit) : own });
    } else {
      const givens = withSymbol(puzzle.givens, cell, digit);
      changeDraft({ ...puzzle, givens }, { cell: selected, own: own && withSymbol(own, cell, 0) });
    }
  }
}

/** @param {boolean} typesOwn whether the digits that follow are the player's own. They start at the top again. */
export function chooseTyped(typesOwn) {
  update({ typesOwn, cursor: { cell: 0, digit: 0 }, sketch: null });
  focusBoard();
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
  const holdsClue = ((state.typesOwn && ownDigits()) || draftPuzzle()?.givens)?.[cell] !== ".";
  const target = Math.max(state.cursor === run.cursor ? run.behind : holdsClue ? cell : cell - 1, 0);
  put(target, 0, target);
  run = { cursor: state.cursor, behind: target - 1 };
}
