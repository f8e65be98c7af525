import { h, html, useMemo } from "/assets/vendor/preact.js";
import { language } from "../words/words.js";
import { Cell } from "./Cell.js";
import { allDigits, masksByCell } from "./digits.js";
import { area } from "./layout.js";
import { CandidateStamp, FilterTint, FocusTint } from "./MarkLayers.js";
import { isPacked } from "./packing.js";
import { paint } from "./shapes.js";

/** @import {Board, Grid, Marks, Picture} from "../types.js" */

/**
 * @typedef {object} Scene Everything that is drawn on a board.
 * @property {Grid} grid
 * @property {Board} board
 * @property {{impossible: boolean, singletons: boolean}} show
 * @property {boolean} [blank] leaves out the candidates, while clues are entered
 * @property {boolean} [hinted] shows candidates on a blank board all the same
 * @property {boolean} [bare] leaves out the candidates, for a player who writes their own marks
 * @property {Marks} [marks]
 * @property {import("./MarkLayers.js").Filter} [filter]
 * @property {Picture | null} [picture]
 * @property {number[]} [litRules] the drawn rules that the user points at
 */

const EVERY_DIGIT = -1;

/**
 * Returns the attribute `viewBox` of a board.
 *
 * @param {Grid} grid
 */
export function viewBoxOf({ layout: { bounds } }) {
  return `${bounds.left} ${bounds.top} ${bounds.side} ${bounds.side}`;
}

/** @param {{scene: Scene, selected: number}} props */
function Cells({ scene, selected }) {
  const { grid, board, show, marks, picture } = scene;
  const { size } = grid;
  const corners = masksByCell(marks?.corners ?? []);
  const centres = masksByCell(marks?.centres ?? []);
  const [grounded, packed] = [!picture?.shapes, isPacked(scene)];
  const look = useMemo(
    () => ({ grid, grounded, packed, showImpossible: show.impossible }),
    [grid.layoutId, grounded, packed, show.impossible, language()],
  );
  /** @param {number} cell */
  const drawCell = (cell) =>
    h(Cell, {
      look,
      cell,
      value: board.values[cell],
      given: board.givens[cell] > 0,
      clash: board.clashes.includes(cell),
      selected: cell === selected,
      shown: (scene.blank && !scene.hinted) || scene.bare ? 0 : (picture?.shown?.[cell] ?? EVERY_DIGIT),
      candidates: board.candidates[cell],
      singletons: show.singletons ? board.singletons[cell] : 0,
      corners: corners.get(cell) ?? 0,
      centres: centres.get(cell) ?? 0,
    });
  return allDigits(size).map(
    (row) => html`<g role="row">${allDigits(size).map((column) => drawCell((row - 1) * size + column - 1))}</g>`,
  );
}

/** @param {import("../types.js").Shape} shape */
function layered(shape) {
  return { layer: shape.layer, element: paint(shape) };
}

/** @param {{scene: Scene, selected: number}} props */
export function BoardDrawing({ scene, selected }) {
  const { grid, board, marks, filter, picture, bare } = scene;
  const { size, layout } = grid;
  const own = (bare ? marks?.bareShapes : marks?.shapes) ?? [];
  const lit = scene.litRules?.flatMap((index) => layout.rules.drawn[index].lit) ?? [];
  const changing = [...own, ...board.rules.shapes, ...lit, ...(picture?.shapes ?? [])];
  // Preact passes over an element that it has seen, and most moves leave all of these as they are.
  const fixed = useMemo(() => layout.shapes.map(layered), [grid.layoutId]);
  const shapes = [...fixed, ...changing.map(layered)].sort((a, b) => a.layer - b.layer);
  const painted = bare ? [] : (marks?.colors ?? []);
  return html`
    <g aria-hidden="true" class="shapes">
      <g>${shapes.filter(({ layer }) => layer < layout.digitLayer).map(({ element }) => element)}</g>
      ${filter && html`<${FilterTint} size=${size} board=${board} filter=${filter} />`}
      ${
        bare &&
        scene.show.singletons &&
        html`<path class="singleton-cells" d=${area(
          [...board.singletons.keys()].filter((cell) => board.singletons[cell]),
          size,
        )} />`
      }
      ${picture && !picture.shapes && html`<${FocusTint} size=${size} picture=${picture} />`}
      ${painted.map((spot) => html`<${CandidateStamp} scene=${scene} spot=${spot} name="paint-${spot.color}" />`)}
    </g>
    <g role="rowgroup" class="shapes"><${Cells} scene=${scene} selected=${selected} /></g>
    <g aria-hidden="true" class="shapes overlay">
      <g>${shapes.filter(({ layer }) => layer >= layout.digitLayer).map(({ element }) => element)}</g>
      ${picture?.struck && html`<${CandidateStamp} scene=${scene} spot=${picture.struck} name="removed" />`}
    </g>`;
}
