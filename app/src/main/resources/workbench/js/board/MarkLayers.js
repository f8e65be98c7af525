import { html } from "/assets/vendor/preact.js";
import { digitsIn, has, symbol } from "./digits.js";
import { area } from "./layout.js";
import { placeOf, seatingOf } from "./packing.js";
import { stamp } from "./shapes.js";

/** @import {Board, Picture, Spot} from "../types.js" */
/** @typedef {{digit: number, bivalue: boolean}} Filter */

/**
 * Tints the cells that pass the filter.
 *
 * @param {{size: number, board: Board, filter: Filter}} props
 */
export function FilterTint({ size, board, filter: { digit, bivalue } }) {
  if (!digit && !bivalue) {
    return null;
  }
  const cells = [...board.values.keys()];
  const open = cells.filter((cell) => {
    const mask = board.candidates[cell];
    return (!digit || has(mask, digit)) && (!bivalue || digitsIn(mask).length === 2);
  });
  const filled = cells.filter((cell) => digit && !bivalue && board.values[cell] === digit);
  return html`
    ${open.map((cell) => html`<path class="filtered" d=${area([cell], size)} />`)}
    <path class="filtered-value" d=${area(filled, size)} />`;
}

/**
 * Tints the cells of a picture that the page has made itself, to say where to look.
 *
 * @param {{size: number, picture: Picture}} props
 */
export function FocusTint({ size, picture }) {
  return picture.cells.map(({ cell, tone }) => html`<path class="shade tint tone-${tone}" d=${area([cell], size)} />`);
}

/**
 * Sets one of the host's stamps on a candidate, if that is drawn.
 *
 * @param {{scene: import("./BoardDrawing.js").Scene, spot: Spot, name: string}} props
 */
export function CandidateStamp({ scene, spot, name }) {
  const place = has(scene.board.candidates[spot.cell], spot.digit) && placeOf(spot, scene);
  return place && stamp(seatingOf(spot.cell, scene).stamps[name], place, symbol(spot.digit));
}
