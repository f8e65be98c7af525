// Paints the shapes that the host has laid out.

import { h, html } from "/assets/vendor/preact.js";

/** @import {Shape} from "../types.js" */

/**
 * @param {Shape} shape
 * @param {object} [more] further attributes
 */
export function paint({ tag, attributes, text, constraint }, more) {
  return h(tag, { ...attributes, "data-constraint": constraint, ...more }, text);
}

/**
 * Sets a stamp at a point.
 *
 * @param {Shape[]} shapes
 * @param {import("./layout.js").Point} point
 * @param {string} [symbol] the digit that its text stands for
 * @param {number} [digit] the candidate that it shows
 */
export function stamp(shapes, { x, y }, symbol, digit) {
  return shapes.map(({ tag, attributes }) =>
    // Browsers lay out text much more slowly if it has a transform.
    tag === "text"
      ? h(tag, { ...attributes, x: x + Number(attributes.x), y: y + Number(attributes.y), "data-digit": digit }, symbol)
      : h(tag, { ...attributes, transform: `translate(${x} ${y})` }),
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
