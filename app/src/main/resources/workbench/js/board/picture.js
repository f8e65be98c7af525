import { endingOf } from "./cases.js";

/** @import {Picture, Shape, Step} from "../types.js" */

/** The arrows of earlier moves step back behind the latest. */
const EARLIER_ARROWS = 0.38;

/** @type {Picture} */
export const NO_PICTURE = { cells: [], candidates: [], placements: [], eliminations: [] };

/** @param {Shape} shape */
function earlier(shape) {
  const { attributes } = shape;
  const faded = { ...attributes, class: `${attributes.class} faded`, opacity: String(EARLIER_ARROWS) };
  return attributes.class.startsWith("arrow") ? { ...shape, attributes: faded } : shape;
}

/**
 * Shapes of one identity take each other's place: a candidate has one marker, and a link is drawn once.
 *
 * @param {Shape} shape
 */
function identity({ attributes: { class: role, d, cx, cy, x, y }, cell, digit }) {
  return `${role.split(" ")[0]} ${digit ? [cell, digit] : [cell, d, cx, cy, x, y]}`;
}

/**
 * Returns the state of an argument at one of its frames: that frame over those of its stage that it stands on.
 *
 * @param {Step} step
 * @param {number} frame -1 for the whole step
 * @param {boolean} [wholeCase] whether a frame that opens a case stands for what follows in it too
 * @returns {Picture}
 */
export function pictureAt({ frames, picture }, frame, wholeCase = false) {
  if (frame < 0) {
    return picture;
  }
  const index = wholeCase ? endingOf(frames, frame) : frame;
  const latest = frames[index].picture;
  const standing = [latest.shapes ?? []];
  for (let at = index; !frames[at].opensStage && frames[at].parent >= 0; ) {
    at = frames[at].parent;
    standing.unshift((frames[at].picture.shapes ?? []).filter(({ passing }) => !passing).map(earlier));
  }
  const shapes = new Map(standing.flat().map((shape) => [identity(shape), shape]));
  return { ...latest, key: picture.key, shown: picture.shown, shapes: [...shapes.values()] };
}

/**
 * Strikes out the candidate that a "why" asks about, where the deciding step removes it only by placing a digit.
 *
 * @param {Picture} picture
 * @param {import("../types.js").Spot} asked
 * @returns {Picture}
 */
export function withVerdict(picture, asked) {
  const shown = [...picture.placements, ...picture.eliminations].some(
    ({ cell, digit }) => cell === asked.cell && digit === asked.digit,
  );
  return shown ? picture : { ...picture, struck: asked };
}

/**
 * Returns the entries of the key for what a picture draws, and no others.
 *
 * @param {Picture} picture
 */
export function keyOf({ key = [], shapes = [] }) {
  const drawn = new Set(shapes.map((shape) => shape.key));
  return key.filter(({ id }) => drawn.has(id));
}
