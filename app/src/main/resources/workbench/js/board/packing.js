// On the largest grids, a fixed place for each value leaves candidates too small to read, so a cell's live ones close ranks.

import { digitsIn } from "./digits.js";
import { CELL, centre, corner, slots, spotAt } from "./layout.js";

/** @import {Spot} from "../types.js" */
/** @import {Scene} from "./BoardDrawing.js" */

const LARGEST_UNPACKED = 16;

/**
 * Values that are gone, and a step's picture, need the fixed places.
 *
 * @param {Scene} scene
 */
export function isPacked({ grid, show, picture }) {
  const drawn = picture ? picture.candidates.length + picture.placements.length + picture.eliminations.length : 0;
  return grid.size > LARGEST_UNPACKED && !show.impossible && drawn === 0;
}

/**
 * Returns the size of the grid whose cells have room for these candidates.
 *
 * @param {number} mask
 */
export function packedSize(mask) {
  return Math.max(3, Math.ceil(Math.sqrt(digitsIn(mask).length))) ** 2;
}

/**
 * Returns where a candidate is drawn; null if it has no place.
 *
 * @param {Spot} spot
 * @param {Scene} scene
 */
export function placeOf(spot, scene) {
  const { size } = scene.grid;
  if (!isPacked(scene)) {
    return { ...centre(spot, size), radius: slots(size).radius };
  }
  const mask = scene.board.candidates[spot.cell];
  const rank = digitsIn(mask).indexOf(spot.digit) + 1;
  const [origin, within] = [corner(spot.cell, size), centre({ cell: 0, digit: rank }, packedSize(mask))];
  return rank ? { x: origin.x + within.x, y: origin.y + within.y, radius: slots(packedSize(mask)).radius } : null;
}

/**
 * Returns the candidate or the cell that is drawn at a point.
 *
 * @param {import("./layout.js").Point} point
 * @param {Scene} scene
 * @returns {Spot | null}
 */
export function drawnAt(point, scene) {
  const spot = spotAt(point, scene.grid.size);
  if (spot && (scene.blank || scene.board.values[spot.cell])) {
    return { cell: spot.cell, digit: 0 };
  }
  if (!spot || !isPacked(scene)) {
    return spot;
  }
  const mask = scene.board.candidates[spot.cell];
  const rank = spotAt({ x: point.x % CELL, y: point.y % CELL }, packedSize(mask))?.digit ?? 0;
  return { cell: spot.cell, digit: digitsIn(mask)[rank - 1] ?? 0 };
}
