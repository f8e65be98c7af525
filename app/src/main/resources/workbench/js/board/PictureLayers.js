import { html } from "/assets/vendor/preact.js";
import { area, border, centre, slots } from "./layout.js";
import { toneClass } from "./picture.js";

/** @import {Grid, Picture, Spot} from "../types.js" */
/** @import {Point} from "./layout.js" */

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(from: Point, to: Point, length: number) => Point} */
const toward = (from, to, length) => ({
  x: from.x + ((to.x - from.x) * length) / distance(from, to),
  y: from.y + ((to.y - from.y) * length) / distance(from, to),
});

/**
 * Returns the curve between the nearest members of two nodes. It bends, to keep clear of the digits in between.
 *
 * @param {Spot[]} from
 * @param {Spot[]} to
 * @param {number} size
 */
function curve(from, to, size) {
  const { radius } = slots(size);
  const pairs = from.flatMap((tail) => to.map((head) => [centre(tail, size), centre(head, size)]));
  const [pair] = pairs
    .filter(([a, b]) => distance(a, b) > 0)
    .sort((a, b) => distance(a[0], a[1]) - distance(b[0], b[1]));
  if (!pair) {
    return null;
  }
  const [tail, head] = pair;
  const length = distance(tail, head);
  const bend = (length < 3.5 * radius ? 2.6 * radius : Math.min(14 + length * 0.06, 44)) / length;
  const control = {
    x: (tail.x + head.x) / 2 + (head.y - tail.y) * bend,
    y: (tail.y + head.y) / 2 - (head.x - tail.x) * bend,
  };
  const start = toward(tail, control, radius);
  const end = toward(head, control, radius + 7);
  return `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`;
}

/**
 * Returns a line through the members of each group, once for a group that two arrows share.
 *
 * @param {Picture} picture
 * @param {number} size
 */
function groupPaths(picture, size) {
  const groups = picture.arrows.flatMap(({ from, to }) => [from, to]).filter((node) => node.length > 1);
  const points = groups.map((node) => node.map((spot) => centre(spot, size)).sort((a, b) => a.y - b.y || a.x - b.x));
  return [...new Set(points.map((line) => `M${line.map(({ x, y }) => `${x} ${y}`).join("L")}`))];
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
    ${picture.outlines.map(
      (cells, index) => html`
        <g class="outline ${toneClass(`role${(index % 5) + 2}`)}">
          <path class="outline-area" d=${area(cells, size)} />
          <path class="outline-edge" d=${border(cells, size, 4)} />
        </g>`,
    )}
    ${groupPaths(picture, size).map(
      (path) => html`
        <path class="group-edge" d=${path} stroke-width=${2 * radius + 7} />
        <path class="group-area" d=${path} stroke-width=${2 * radius + 3} />`,
    )}
    ${picture.candidates.map((spot) => disc(spot, toneClass(spot.tone)))}
    ${picture.eliminations.map((spot) => disc(spot, "tone-removed"))}
    ${picture.placements.map((spot) => disc(spot, "tone-placed"))}`;
}

/**
 * The part of a step's picture that lies over the digits.
 *
 * @param {{size: number, picture: Picture, latest: Picture | null}} props `latest` is the move that a walk has reached
 */
export function PictureOver({ size, picture, latest }) {
  const { radius } = slots(size);
  return html`
    <marker id="arrowhead" viewBox="0 0 10 10" refX="4" refY="5" orient="auto" markerUnits="userSpaceOnUse"
            markerWidth=${radius} markerHeight=${radius}>
      <path class="arrowhead" d="M0 1L10 5L0 9L2 5z" />
    </marker>
    ${picture.arrows.map((arrow) => {
      const faded = latest && !latest.arrows.includes(arrow);
      return html`<path class="arrow ${arrow.strong ? "strong" : "weak"} ${faded ? "faded" : ""}"
        d=${curve(arrow.from, arrow.to, size)} marker-end="url(#arrowhead)" />`;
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
