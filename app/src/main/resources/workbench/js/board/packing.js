// On the largest grids, a fixed place for each value leaves candidates too small to read, so a cell's live ones close ranks.

import { allDigits, digitsIn } from "./digits.js";
import { CELL, corner, slotAt, slotCentre } from "./layout.js";

/** @import {Grid, Spot} from "../types.js" */
/** @import {Scene} from "./BoardDrawing.js" */

/**
 * Values that are gone, and a step's picture, need the fixed places.
 *
 * @param {Scene} scene
 */
export function isPacked({ grid, show, picture }) {
  const drawn = picture?.struck || picture?.shapes?.some(({ digit }) => digit);
  return Object.keys(grid.layout.rooms).length > 1 && !show.impossible && !drawn;
}

/**
 * Returns the room that a cell has for its candidates, and the digit in each of its slots.
 *
 * @param {Grid} grid
 * @param {number} mask
 * @param {boolean} packed
 */
export function seating({ size, layout: { rooms } }, mask, packed) {
  const digits = packed ? digitsIn(mask) : allDigits(size);
  const smallest = Object.keys(rooms).find((places) => Number(places) >= digits.length);
  return { ...rooms[Number(smallest)], digits };
}

/**
 * @param {number} cell
 * @param {Scene} scene
 */
export function seatingOf(cell, scene) {
  return seating(scene.grid, scene.board.candidates[cell], isPacked(scene));
}

/**
 * Returns where a candidate is drawn; null if it has no place.
 *
 * @param {Spot} spot
 * @param {Scene} scene
 */
export function placeOf({ cell, digit }, scene) {
  const { slots, digits } = seatingOf(cell, scene);
  const slot = digits.indexOf(digit) + 1;
  const [origin, within] = [corner(cell, scene.grid.size), slotCentre(slot, slots)];
  return slot ? { x: origin.x + within.x, y: origin.y + within.y, radius: slots.radius } : null;
}

/**
 * Returns the candidate that is drawn at a point, or with digit 0 the cell.
 *
 * @param {import("./layout.js").Point} point
 * @param {Scene} scene
 * @returns {Spot | null} null outside the grid
 */
export function drawnAt(point, scene) {
  const { size } = scene.grid;
  if (Math.min(point.x, point.y) < 0 || Math.max(point.x, point.y) >= size * CELL) {
    return null;
  }
  const cell = Math.floor(point.y / CELL) * size + Math.floor(point.x / CELL);
  if (scene.blank || scene.bare || scene.board.values[cell]) {
    return { cell, digit: 0 };
  }
  const { slots, digits } = seatingOf(cell, scene);
  return { cell, digit: digits[slotAt(point, slots) - 1] ?? 0 };
}
