// Entering clues on an empty grid.

import { call } from "../api.js";
import { symbol } from "../board/digits.js";
import { switchTo } from "./analyses.js";
import { startGame } from "./game.js";
import { makeQueue } from "./queue.js";
import { complain, state, update } from "./store.js";

/** @import {Position, Rule} from "../types.js" */

const inTurn = makeQueue(complain);

/**
 * @param {Position} position
 * @param {string} givens
 */
function check({ size, boxes, regions, rules }, givens) {
  return call("POST", "/check", { position: { size, boxes, regions, rules, givens } });
}

/** @param {Position} position whose shape and clues are the start */
export function editClues(position) {
  return inTurn(async () => {
    const draft = await check(position, position.givens);
    switchTo({});
    update({ draft, dialog: null, cursor: { cell: 0, digit: 0 }, zoom: 1 });
  });
}

/**
 * @param {number} size
 * @param {Rule[]} rules
 */
export function editEmptyGrid(size, rules) {
  return editClues({ size, rules, givens: ".".repeat(size * size) });
}

/**
 * @param {number} cell
 * @param {number} digit 0 empties the cell
 */
export function enterClue(cell, digit) {
  return inTurn(async () => {
    const position = state.draft?.position;
    const draft = position && (await check(position, [...position.givens].with(cell, symbol(digit)).join("")));
    if (state.draft) {
      update({ draft });
    }
  });
}

export function playDraft() {
  return inTurn(() => startGame({ position: state.draft?.position }));
}

export function discardDraft() {
  update({ draft: null, cursor: null });
}
