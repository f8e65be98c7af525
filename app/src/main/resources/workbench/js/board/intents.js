import { has } from "./digits.js";

/** @import {Board, Spot} from "../types.js" */
/** @typedef {"set" | "delete" | "why" | "corner" | "color"} Tool */
/** @typedef {Spot & {kind: "set" | "remove" | "restore" | "erase" | "why" | "corner" | "color"}} Intent */

/**
 * Returns what a tool does to a candidate or a cell, or null if it does nothing there.
 *
 * @param {Tool} tool
 * @param {Board} board
 * @param {Spot} spot
 * @returns {Intent | null}
 */
export function intentOf(tool, board, { cell, digit }) {
  const value = board.values[cell];
  switch (tool) {
    case "delete":
      if (value) {
        return { kind: "erase", cell, digit: value };
      }
      return digit ? { kind: has(board.ruledOut[cell], digit) ? "restore" : "remove", cell, digit } : null;
    case "why":
      return value || digit ? { kind: "why", cell, digit: digit || value } : null;
    case "color":
      return { kind: "color", cell, digit: has(board.candidates[cell], digit) ? digit : 0 };
    case "corner":
      return digit && !value ? { kind: tool, cell, digit } : null;
    default:
      return digit && digit !== value ? { kind: tool, cell, digit } : null;
  }
}
