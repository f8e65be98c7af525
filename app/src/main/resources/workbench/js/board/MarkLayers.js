import { html } from "/assets/vendor/preact.js";
import { digitsIn, has, symbol } from "./digits.js";
import { area, corner } from "./layout.js";
import { placeOf } from "./packing.js";

/** @import {Board, Marks} from "../types.js" */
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
 * The user's colours on cells and candidates.
 *
 * @param {{scene: import("./BoardDrawing.js").Scene, marks: Marks}} props
 */
export function Colors({ scene, marks }) {
  const { grid, board } = scene;
  const onCells = marks.colors.filter(({ digit }) => !digit);
  const onCandidates = marks.colors.filter(({ cell, digit }) => has(board.candidates[cell], digit));
  return html`
    ${onCells.map(({ cell, color }) => html`<path class="painted paint-${color}" d=${area([cell], grid.size)} />`)}
    ${onCandidates.map((spot) => {
      const place = placeOf(spot, scene);
      return (
        place && html`<circle class="painted paint-${spot.color}" cx=${place.x} cy=${place.y} r=${place.radius} />`
      );
    })}`;
}

/**
 * Corner notes, as a tag on each cell's top left corner, clear of its candidates.
 *
 * @param {{size: number, board: Board, corners: Map<number, number>}} props
 */
export function CornerNotes({ size, board, corners }) {
  return [...corners]
    .filter(([cell]) => !board.values[cell])
    .map(([cell, mask]) => {
      const { x, y } = corner(cell, size);
      const text = digitsIn(mask).map(symbol).join("");
      const width = Math.min(10 + 11 * text.length, 98);
      return html`
        <g class="corner-note" transform="translate(${x + 1} ${y - 8})">
          <rect width=${width} height="20" rx="6" />
          <text x=${width / 2} y="10" font-size=${Math.min(17, 140 / text.length)}>${text}</text>
        </g>`;
    });
}
