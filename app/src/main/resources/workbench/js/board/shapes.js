// Paints the shapes that the host has laid out.

import { html } from "/assets/vendor/preact.js";

/** @import {Shape} from "../types.js" */

/**
 * @param {Shape} shape
 * @param {object} [more] further attributes
 * @param {string} [symbol] the digit that a stamp's text stands for
 */
export function paint({ tag, attributes, text, constraint }, more, symbol) {
  return html`<${tag} ...${attributes} data-constraint=${constraint} ...${more}>${text === "" ? symbol : text}<//>`;
}

/**
 * Sets a stamp at a point.
 *
 * @param {Shape[]} shapes
 * @param {import("./layout.js").Point} point
 * @param {string} [symbol]
 * @param {number} [digit] the candidate that it shows
 */
export function stamp(shapes, { x, y }, symbol, digit) {
  const transform = `translate(${x} ${y})`;
  return shapes.map((shape) =>
    paint(shape, { transform, "data-digit": shape.tag === "text" ? digit : undefined }, symbol),
  );
}

/**
 * A small drawing for a key.
 *
 * @param {{shapes: Shape[]}} props
 */
export function Sample({ shapes }) {
  return html`<svg class="shapes key-sample" viewBox="-20 -20 40 40" aria-hidden="true">
    ${shapes.map((shape) => paint(shape, { class: undefined }))}
  </svg>`;
}
