import { html, useMemo } from "/assets/vendor/preact.js";
import { language } from "../words/words.js";
import { Cell } from "./Cell.js";
import { allDigits, masksByCell } from "./digits.js";
import { GridLines, VariantHouses } from "./GridLayers.js";
import { area, CELL, slots } from "./layout.js";
import { Colors, CornerNotes, FilterTint } from "./MarkLayers.js";
import { PictureOver, PictureUnder } from "./PictureLayers.js";
import { isPacked } from "./packing.js";
import { NO_PICTURE } from "./picture.js";

/** @import {Board, Grid, Marks, Picture} from "../types.js" */

/**
 * @typedef {object} Scene Everything that is drawn on a board.
 * @property {Grid} grid
 * @property {Board} board
 * @property {{impossible: boolean, singletons: boolean}} show
 * @property {boolean} [blank] leaves out the candidates
 * @property {Marks} [marks]
 * @property {import("./MarkLayers.js").Filter} [filter]
 * @property {Picture | null} [picture]
 * @property {Walk} [walk]
 */

/** @typedef {{latest: Picture, whole: Picture}} Walk The move that a walk has reached, and the step that it is part of. */

/**
 * The room for the numbers of rows and columns.
 *
 * @param {number} size
 */
export function marginOf(size) {
  return size * 3;
}

/** @param {{scene: Scene, selected: number}} props */
export function BoardDrawing({ scene, selected }) {
  const { grid, board, show, marks, filter } = scene;
  const { size } = grid;
  const picture = scene.picture ?? NO_PICTURE;
  const involved = masksByCell([...picture.candidates, ...picture.placements, ...picture.eliminations]);
  const corners = masksByCell(marks?.corners ?? []);
  const lines = useMemo(() => html`<${GridLines} grid=${grid} margin=${marginOf(size)} />`, [grid]);
  /** @param {number} cell */
  const drawCell = (cell) => html`
    <${Cell} cell=${cell} size=${size} value=${board.values[cell]} given=${board.givens[cell] > 0}
      clash=${board.clashes.includes(cell)} selected=${cell === selected} blank=${Boolean(scene.blank)}
      candidates=${board.candidates[cell]} singletons=${show.singletons ? board.singletons[cell] : 0}
      involved=${involved.get(cell) ?? 0} corners=${corners.get(cell) ?? 0} showImpossible=${show.impossible}
      packed=${isPacked(scene)} language=${language()} />`;
  return html`
    <g aria-hidden="true" class=${involved.size > 0 ? "explained" : ""}>
      <pattern id="hatch" width="12" height="12" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect class="hatch-ground" width="12" height="12" />
        <rect class="hatch-line" width="3" height="12" />
      </pattern>
      <rect class="paper" width=${size * CELL} height=${size * CELL} />
      <path class="clue-ground" d=${area(
        [...board.givens.keys()].filter((cell) => board.givens[cell]),
        size,
      )} />
      <${VariantHouses} grid=${grid} />
      ${filter && html`<${FilterTint} size=${size} board=${board} filter=${filter} />`}
      ${marks && html`<${Colors} scene=${scene} marks=${marks} />`}
      <${PictureUnder} grid=${grid} picture=${picture} />
    </g>
    <g role="rowgroup" class=${involved.size > 0 ? "explained" : ""} font-size=${slots(size).radius * 1.5}>
      ${allDigits(size).map(
        (row) => html`<g role="row">${allDigits(size).map((column) => drawCell((row - 1) * size + column - 1))}</g>`,
      )}
    </g>
    <g aria-hidden="true" class="overlay">
      ${lines}
      <${CornerNotes} size=${size} board=${board} corners=${corners} />
      <${PictureOver} size=${size} board=${board} picture=${picture} walk=${scene.walk} />
    </g>`;
}
