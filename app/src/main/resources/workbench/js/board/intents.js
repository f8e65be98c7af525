import { has } from "./digits.js";

/** @import {Board, Spot} from "../types.js" */
/** @typedef {"set" | "delete" | "why" | "corner" | "centre" | "color"} Tool */
/** @typedef {Spot & {tool: Tool}} Intent A tool that is used on a candidate, or with digit 0 on a cell. */
/** @typedef {Spot & {kind: "set" | "remove" | "restore" | "erase" | "corner" | "color"}} Move */

/**
 * Returns the move that an intent makes on a board, or null if it makes none. Quick keys run ahead of the host, so this
 * is asked only when the earlier moves have been made.
 *
 * @param {Intent} intent
 * @param {Board} board
 * @returns {Move | null}
 */
export function moveOf({ tool, cell, digit }, board) {
  const value = board.values[cell];
  switch (tool) {
    case "delete":
      if (value) {
        return digit === 0 || digit === value ? { kind: "erase", cell, digit: value } : null;
      }
      return digit ? { kind: has(board.ruledOut[cell], digit) ? "restore" : "remove", cell, digit } : null;
    case "color":
      return { kind: "color", cell, digit: has(board.candidates[cell], digit) ? digit : 0 };
    case "corner":
      return digit && !value ? { kind: tool, cell, digit } : null;
    case "set":
      return digit && digit !== value ? { kind: tool, cell, digit } : null;
    default:
      return null;
  }
}
