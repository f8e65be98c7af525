// Finds places on the board, for pointing and focus. The host lays out what is drawn there.

/** @import {Slots} from "../types.js" */
/** @typedef {{x: number, y: number}} Point */

export const CELL = 100;

/**
 * Returns how many digits stand in a row of a cell's candidates, and so of a pad.
 *
 * @param {number} size
 */
export function columnsOf(size) {
  return Math.ceil(Math.sqrt(size));
}

/**
 * @param {number} cell
 * @param {number} size
 * @returns {Point} the top left corner
 */
export function corner(cell, size) {
  return { x: (cell % size) * CELL, y: Math.floor(cell / size) * CELL };
}

/**
 * @param {number} slot counted from 1
 * @param {Slots} slots
 * @returns {Point} its middle, from the cell's corner
 */
export function slotCentre(slot, { columns, left, top, width, height }) {
  return {
    x: left + (((slot - 1) % columns) + 0.5) * width,
    y: top + (Math.floor((slot - 1) / columns) + 0.5) * height,
  };
}

/**
 * @param {Point} point
 * @param {Slots} slots
 * @returns {number} the slot, counted from 1; 0 in the cell's margin
 */
export function slotAt({ x, y }, { columns, rows, left, top, width, height }) {
  const column = Math.floor(((x % CELL) - left) / width);
  const row = Math.floor(((y % CELL) - top) / height);
  return Math.min(row, column) >= 0 && column < columns && row < rows ? row * columns + column + 1 : 0;
}

/**
 * Returns the path of the border around a set of cells.
 *
 * @param {number[]} cells
 * @param {number} size
 * @param {number} inset how far inside the cells it runs
 */
export function border(cells, size, inset) {
  const members = new Set(cells);
  /** @type {(column: number, row: number) => boolean} */
  const holds = (column, row) => column >= 0 && column < size && members.has(row * size + column);
  let path = "";
  for (const cell of cells) {
    const [column, row] = [cell % size, Math.floor(cell / size)];
    for (const [outX, outY] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ]) {
      if (holds(column + outX, row + outY)) {
        continue;
      }
      const ends = [-1, 1].map((side) => {
        const [alongX, alongY] = [side * outY, side * outX];
        const goesOn = holds(column + alongX, row + alongY);
        const turnsOut = holds(column + alongX + outX, row + alongY + outY);
        const reach = CELL / 2 + (goesOn ? Number(turnsOut) * inset : -inset);
        const x = (column + 0.5) * CELL + outX * (CELL / 2 - inset) + alongX * reach;
        const y = (row + 0.5) * CELL + outY * (CELL / 2 - inset) + alongY * reach;
        return `${x} ${y}`;
      });
      path += `M${ends[0]}L${ends[1]}`;
    }
  }
  return path;
}

/**
 * Returns the path that fills a set of cells.
 *
 * @param {number[]} cells
 * @param {number} size
 */
export function area(cells, size) {
  return cells
    .map((cell) => corner(cell, size))
    .map(({ x, y }) => `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`)
    .join("");
}
