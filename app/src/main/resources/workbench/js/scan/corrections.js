// What a correction does to a position that was read from a picture.

import { allDigits, symbol, withSymbol } from "../board/digits.js";

/** @import {Grid, Position} from "../types.js" */

/** @typedef {"clue" | "digit" | "mark"} Role */

/**
 * @param {string} marks
 * @param {string} mark
 */
function withMark(marks, mark) {
  return [...new Set(marks + mark)].sort().join("");
}

/**
 * Puts a digit in a cell. What the misread digit had ruled out is open again, and the host strikes what the new one does.
 *
 * @param {Position} position
 * @param {Grid} grid
 * @param {number} cell
 * @param {number} digit 0 empties the cell
 * @param {boolean} isClue
 * @returns {Position}
 */
export function withDigit(position, grid, cell, digit, isClue) {
  const values = position.values ?? position.givens;
  const misread = values[cell];
  const peers = new Set(grid.houses.flatMap(({ cells }) => (cells.includes(cell) ? cells : [])));
  const leaps = Boolean(position.constraints) || grid.rules.some((rule) => rule.startsWith("anti"));
  const candidates = position.candidates?.map((marks, other) => {
    if (other === cell) {
      return digit ? symbol(digit) : misread === "." ? marks : allDigits(grid.size).map(symbol).join("");
    }
    return misread !== "." && misread !== symbol(digit) && values[other] === "." && (leaps || peers.has(other))
      ? withMark(marks, misread)
      : marks;
  });
  return {
    ...position,
    givens: withSymbol(position.givens, cell, isClue ? digit : 0),
    values: withSymbol(values, cell, digit),
    candidates,
  };
}

/**
 * @param {Position} position
 * @param {number} cell
 * @param {number} digit
 * @returns {Position}
 */
export function withMarkToggled(position, cell, digit) {
  const mark = symbol(digit);
  /** @param {string} marks */
  const toggled = (marks) => (marks.includes(mark) ? marks.replace(mark, "") : withMark(marks, mark));
  return { ...position, candidates: position.candidates?.map((marks, at) => (at === cell ? toggled(marks) : marks)) };
}
