import { digitOf, digitsIn } from "./digits.js";

/** @import {Board, Spot} from "../types.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Returns whether an event is meant for a text field, a dialog or a menu, and so is no shortcut.
 *
 * @param {Event} event
 */
export function isTaken({ target, defaultPrevented }) {
  const fields = "input:not([type=checkbox], [type=range], [type=radio]), textarea, select, [role=menu]";
  const inField = target instanceof Element && target.closest(fields) !== null;
  return defaultPrevented || inField || document.querySelector("dialog[open]") !== null;
}

/**
 * Returns where a key moves the cursor, or null if it is no such key.
 *
 * @param {KeyboardEvent} event
 * @param {Spot | null} cursor
 * @param {Board} board
 * @param {number} size
 * @returns {Spot | null}
 */
export function movedCursor(event, cursor, board, size) {
  const arrow = ARROWS[event.key];
  if (arrow) {
    const row = cursor ? (Math.floor(cursor.cell / size) + arrow[0] + size) % size : 0;
    const column = cursor ? (cursor.cell + arrow[1] + size) % size : 0;
    return { cell: row * size + column, digit: 0 };
  }
  if (event.key === " " && cursor) {
    const stops = [0, ...digitsIn(board.candidates[cursor.cell] | board.ruledOut[cursor.cell])];
    const next = Math.max(stops.indexOf(cursor.digit), 0) + (event.shiftKey ? -1 : 1);
    return { cell: cursor.cell, digit: stops[(next + stops.length) % stops.length] };
  }
  return null;
}

/**
 * Returns the digit that a key stands for, and whether Shift makes it a removal.
 *
 * @param {KeyboardEvent} event
 * @param {number} size
 */
export function typedDigit({ key, code, shiftKey }, size) {
  // A French keyboard needs Shift to type a digit at all.
  if (/^\d$/.test(key)) {
    return { digit: digitOf(key, size), removes: false };
  }
  const underShift = shiftKey ? /^Digit(\d)$/.exec(code)?.[1] : undefined;
  return { digit: digitOf(underShift ?? key, size), removes: shiftKey };
}

/**
 * Returns the clue that a key enters: 0 for an empty cell, null for no clue.
 *
 * @param {KeyboardEvent} event
 * @param {number} size
 */
export function typedClue({ key }, size) {
  return ["0", ".", " "].includes(key) ? 0 : digitOf(key, size) || null;
}

/**
 * Returns the move in the history that a key asks for.
 *
 * @param {KeyboardEvent} event
 * @returns {"undo" | "redo" | "step" | null}
 */
export function historyKey({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  /** @type {Record<string, "undo" | "redo" | "step" | undefined>} */
  const commands =
    ctrlKey || metaKey ? { z: shiftKey ? "redo" : "undo", y: "redo" } : { u: "undo", r: "redo", s: "step" };
  return altKey ? null : (commands[key.toLowerCase()] ?? null);
}

/** @param {KeyboardEvent} event */
export function isModified({ ctrlKey, metaKey, altKey }) {
  return ctrlKey || metaKey || altKey;
}

/** Gives the keys to the board. */
export function focusBoard() {
  /** @type {SVGElement | null} */ (document.querySelector(".board"))?.focus({ preventScroll: true });
}
