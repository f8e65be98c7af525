import { call } from "../api.js";
import { cellName } from "../board/digits.js";
import { t } from "../words/words.js";

/** @import {Position, PositionView} from "../types.js" */
/** @typedef {PositionView & {solutions: number | null}} Checked With 2 for several solutions, and null for unknown. */

const VERDICTS = /** @type {const} */ (["solutions.none", "solutions.one", "solutions.several"]);

/**
 * @param {Position} position whose clues may clash
 * @returns {Promise<Checked>}
 */
export function check(position) {
  return call("POST", "/check", { position, draft: true });
}

/**
 * Names the cells that clash, or else says how many solutions there are.
 *
 * @param {Checked} checked
 */
export function verdictOf({ board, grid, solutions }) {
  return board.clashes.length > 0
    ? t("draft.clash", { cells: board.clashes.map((cell) => cellName(cell, grid.size)).join(", ") })
    : t(solutions === null ? "solutions.unknown" : VERDICTS[solutions]);
}

/**
 * Returns a position without its constraints' definitions, which are long, and which a host with their plugins makes anew.
 *
 * @param {Position} position
 * @returns {Position}
 */
export function withoutDefinitions(position) {
  return { ...position, constraints: position.constraints?.map(({ definition, ...clue }) => clue) };
}
