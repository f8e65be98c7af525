// Where things lie on the board, in SVG units.

/** @import {Spot} from "../types.js" */
/** @typedef {{x: number, y: number}} Point */

export const CELL = 100;
const PADDING = 6;

/**
 * The small grid of candidates inside each cell.
 *
 * @param {number} size
 */
export function slots(size) {
  const columns = Math.ceil(Math.sqrt(size));
  const rows = Math.ceil(size / columns);
  const inner = CELL - 2 * PADDING;
  return { columns, rows, width: inner / columns, height: inner / rows, radius: Math.min(inner / columns / 2, 17) };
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
 * @param {Spot} spot
 * @param {number} size
 * @returns {Point}
 */
export function centre({ cell, digit }, size) {
  const { x, y } = corner(cell, size);
  const { columns, width, height } = slots(size);
  return {
    x: x + PADDING + (((digit - 1) % columns) + 0.5) * width,
    y: y + PADDING + (Math.floor((digit - 1) / columns) + 0.5) * height,
  };
}

/**
 * @param {Point} point
 * @param {number} size
 * @returns {Spot | null} with digit 0 in the cell's margin; null outside the grid
 */
export function spotAt({ x, y }, size) {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= size * CELL) {
    return null;
  }
  const { columns, rows, width, height } = slots(size);
  const column = Math.floor(((x % CELL) - PADDING) / width);
  const row = Math.floor(((y % CELL) - PADDING) / height);
  const digit = row * columns + column + 1;
  const inside = Math.min(row, column) >= 0 && column < columns && row < rows && digit <= size;
  return { cell: Math.floor(y / CELL) * size + Math.floor(x / CELL), digit: inside ? digit : 0 };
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
