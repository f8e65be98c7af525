// Turns the cells that the setter has touched into those of a clue. It knows how clues lie, and no kind of them.

/** @typedef {"grid" | "cell" | "pair" | "corner" | "area" | "two-areas" | "line" | "row-or-column" | "diagonal"} Placement */

/**
 * @param {number} cell
 * @param {[number, number]} step down and right
 * @param {number} size
 * @returns {number} -1 off the grid
 */
function moved(cell, [down, right], size) {
  const [row, column] = [Math.floor(cell / size) + down, (cell % size) + right];
  return Math.min(row, column) >= 0 && Math.max(row, column) < size ? row * size + column : -1;
}

/** @type {(from: number, to: number, size: number) => [number, number]} */
function stepBetween(from, to, size) {
  return [Math.floor(to / size) - Math.floor(from / size), (to % size) - (from % size)];
}

/** @type {(cell: number, step: [number, number], size: number) => number[]} */
function ray(cell, step, size) {
  return cell < 0 ? [] : [cell, ...ray(moved(cell, step, size), step, size)];
}

/** @param {number[]} cells */
function rising(cells) {
  return cells.toSorted((a, b) => a - b);
}

/**
 * Returns the cells after `from` on the way to `to`, which a quick drag skips.
 *
 * @type {(from: number, to: number, size: number) => number[]}
 */
export function wayTo(from, to, size) {
  const [down, right] = stepBetween(from, to, size);
  const next = moved(from, [Math.sign(down), Math.sign(right)], size);
  return from === to ? [] : [next, ...wayTo(next, to, size)];
}

/**
 * Returns the cells after one more is touched. Going back along a line shortens it.
 *
 * @type {(placement: Placement, cells: number[], cell: number) => number[]}
 */
export function touched(placement, cells, cell) {
  if (placement === "line") {
    return cell === cells.at(-2) ? cells.slice(0, -1) : cell === cells.at(-1) ? cells : [...cells, cell];
  }
  return cells.includes(cell) ? cells : [...cells, cell];
}

/**
 * Returns the clue's cells if the touched ones settle a shape that cannot go on, else null.
 *
 * @type {(placement: Placement, cells: number[], size: number) => number[] | null}
 */
export function settled(placement, cells, size) {
  const [first, last] = [cells[0], cells.at(-1) ?? 0];
  const [down, right] = stepBetween(first, last, size);
  if (placement === "cell" || placement === "pair") {
    const count = placement === "cell" ? 1 : 2;
    return cells.length >= count ? cells.slice(0, count) : null;
  }
  if (placement === "corner") {
    const across = cells.find((cell) => stepBetween(first, cell, size).every((part) => Math.abs(part) === 1));
    const [rows, columns] = stepBetween(first, across ?? first, size);
    return across === undefined ? null : rising([first, first + columns, first + rows * size, across]);
  }
  if (cells.length < 2 || (placement !== "row-or-column" && placement !== "diagonal")) {
    return null;
  }
  const straight = placement === "diagonal" ? down !== 0 && right !== 0 : down === 0 || right === 0;
  const back = /** @type {[number, number]} */ ([-Math.sign(down), -Math.sign(right)]);
  const start = ray(first, back, size).at(-1) ?? first;
  return straight ? ray(start, [Math.sign(down), Math.sign(right)], size) : null;
}

/**
 * Returns the clue's cells when the setter says that the shape is finished.
 *
 * @type {(placement: Placement, cells: number[], size: number) => number[]}
 */
export function finished(placement, cells, size) {
  return placement === "area" || placement === "two-areas" ? rising(cells) : (settled(placement, cells, size) ?? cells);
}

/**
 * Returns an area followed by its copy that starts in another cell. Null if it would leave the grid.
 *
 * @type {(area: number[], start: number, size: number) => number[] | null}
 */
export function withCopy(area, start, size) {
  const copy = area.map((cell) => moved(cell, stepBetween(area[0], start, size), size));
  return copy.includes(-1) ? null : [...area, ...copy];
}
