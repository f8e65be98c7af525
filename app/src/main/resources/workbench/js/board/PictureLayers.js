import { html } from "/assets/vendor/preact.js";
import { arrowRouter } from "./arrows.js";
import { masksByCell } from "./digits.js";
import { area, border, CELL, centre, slots } from "./layout.js";
import { toneClass } from "./picture.js";

/** @import {Board, Grid, Picture, Spot} from "../types.js" */

// A longer tie would seem to take in the candidates that it crosses.
const LONGEST_TIE = 2.1 * CELL;

/**
 * Returns the outline of each group, once for a group that two arrows share: a ring for each member, and ties between
 * near ones.
 *
 * @param {Picture} picture
 * @param {number} size
 */
function groupOutlines(picture, size) {
  const groups = picture.arrows.flatMap(({ from, to }) => [from, to]).filter((node) => node.length > 1);
  const outlines = groups.map((node) => {
    const points = node.map((spot) => centre(spot, size)).sort((a, b) => a.y - b.y || a.x - b.x);
    const ties = points.slice(1).map((to, index) => {
      const from = points[index];
      return Math.hypot(to.x - from.x, to.y - from.y) > LONGEST_TIE ? "" : `M${from.x} ${from.y}L${to.x} ${to.y}`;
    });
    return /** @type {const} */ ([points.map(({ x, y }) => `M${x} ${y}h0`).join(""), ties.join("")]);
  });
  return [...new Map(outlines)];
}

/**
 * The part of a step's picture that lies under the digits.
 *
 * @param {{grid: Grid, picture: Picture}} props
 */
export function PictureUnder({ grid: { size, houses }, picture }) {
  const { radius } = slots(size);
  /** @type {(spot: Spot, style: string) => unknown} */
  const disc = (spot, style) => {
    const { x, y } = centre(spot, size);
    return html`<circle class="disc ${style}" cx=${x} cy=${y} r=${radius - 0.5} />`;
  };
  return html`
    ${picture.houses.map(
      ({ house, tone }) => html`<path class="house ${toneClass(tone)}" d=${area(houses[house].cells, size)} />`,
    )}
    ${picture.cells.map(({ cell, tone }) => html`<path class="shade ${toneClass(tone)}" d=${area([cell], size)} />`)}
    ${picture.houses.map(
      ({ house, tone }) =>
        html`<path class="house-edge ${toneClass(tone)}" d=${border(houses[house].cells, size, 3)} />`,
    )}
    ${picture.outlines.map((cells, index) => {
      const tone = picture.cells.find(({ cell }) => cell === cells[0])?.tone ?? `role${(index % 5) + 2}`;
      return html`
        <g class="outline ${toneClass(tone)}">
          <path class="outline-area" d=${area(cells, size)} />
          <path class="outline-edge" d=${border(cells, size, 4)} />
        </g>`;
    })}
    ${groupOutlines(picture, size).map(
      ([rings, ties]) => html`
        <g class="group">
          <path class="group-edge" d=${rings} stroke-width=${2 * radius + 8} />
          <path class="group-edge" d=${ties} stroke-width=${radius * 0.6 + 4} />
          <path class="group-area" d=${rings} stroke-width=${2 * radius + 4} />
          <path class="group-area" d=${ties} stroke-width=${radius * 0.6} />
        </g>`,
    )}
    ${picture.candidates.map((spot) => disc(spot, toneClass(spot.tone)))}
    ${picture.eliminations.map((spot) => disc(spot, "tone-removed"))}
    ${picture.placements.map((spot) => disc(spot, "tone-placed"))}`;
}

/**
 * The part of a step's picture that lies over the digits.
 *
 * @param {{size: number, board: Board, picture: Picture, walk?: import("./BoardDrawing.js").Walk}} props
 */
export function PictureOver({ size, board, picture, walk }) {
  const latest = walk?.latest;
  // Routed by the whole step, so that an arrow stays where it is while the walk goes on.
  const { candidates, placements, eliminations } = walk?.whole ?? picture;
  const route = arrowRouter(board, masksByCell([...candidates, ...placements, ...eliminations]), size);
  const { radius } = slots(size);
  return html`
    <marker id="arrowhead" viewBox="0 0 10 10" refX="4" refY="5" orient="auto" markerUnits="userSpaceOnUse"
            markerWidth=${radius} markerHeight=${radius}>
      <path class="arrowhead" d="M0 1L10 5L0 9L2 5z" />
    </marker>
    ${picture.arrows.map((arrow) => {
      const faded = latest && !latest.arrows.includes(arrow);
      return html`<path class="arrow ${arrow.strong ? "strong" : "weak"} ${faded ? "faded" : ""}"
        d=${route(arrow)} marker-end="url(#arrowhead)" />`;
    })}
    ${picture.eliminations.map((spot) => {
      const { x, y } = centre(spot, size);
      const reach = radius * 0.7;
      return html`<path class="strike" d="M${x - reach} ${y + reach}L${x + reach} ${y - reach}" />`;
    })}
    ${latest?.candidates.map((spot) => {
      const { x, y } = centre(spot, size);
      return html`<circle class="latest" cx=${x} cy=${y} r=${radius + 2} />`;
    })}`;
}
