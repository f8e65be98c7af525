// Painting jigsaw regions. A layout is one symbol for each cell, and is the puzzle's once its regions are all whole.

import { allDigits, symbol } from "../board/digits.js";
import { changeDraft, draftPuzzle, paintedRegions } from "../state/draft.js";

/** @import {Grid} from "../types.js" */

/**
 * Returns the layout as painted so far; at first that of the boxes, or else of the rows.
 *
 * @param {Grid} grid
 */
export function layoutOf({ size, houses }) {
  const blocks = houses.slice(2 * size, 3 * size).filter(({ kind }) => kind === "box" || kind === "region");
  const parts = blocks.length === size ? blocks : houses.slice(0, size);
  const symbolAt = (/** @type {number} */ cell) => symbol(1 + parts.findIndex(({ cells }) => cells.includes(cell)));
  return paintedRegions() ?? Array.from({ length: size * size }, (_, cell) => symbolAt(cell)).join("");
}

/**
 * @param {string} layout
 * @param {number} size
 * @returns {number[][]} the cells of each region
 */
export function regionsOf(layout, size) {
  return allDigits(size).map((region) => [...layout].flatMap((each, cell) => (each === symbol(region) ? [cell] : [])));
}

/**
 * Returns a layout in which some cells have joined the region of the first of them.
 *
 * @type {(layout: string, cells: number[]) => string}
 */
export function spread(layout, cells) {
  return [...layout].map((each, cell) => (cells.includes(cell) ? layout[cells[0]] : each)).join("");
}

/** @type {(grid: Grid, cells: number[]) => void} */
export function paintRegion(grid, cells) {
  const puzzle = draftPuzzle();
  const layout = spread(layoutOf(grid), cells);
  if (puzzle && layout !== layoutOf(grid)) {
    const whole = regionsOf(layout, grid.size).every((region) => region.length === grid.size);
    changeDraft(whole ? { ...puzzle, boxes: undefined, regions: layout } : puzzle, {
      cell: cells[cells.length - 1],
      painted: layout,
    });
  }
}

export function resetRegions() {
  const puzzle = draftPuzzle();
  if (puzzle) {
    changeDraft({ ...puzzle, boxes: undefined, regions: undefined }, { painted: null });
  }
}

/**
 * Returns whether a painted layout is not yet the puzzle's.
 *
 * @param {number} size
 */
export function isPainting(size) {
  const layout = paintedRegions();
  return layout !== null && regionsOf(layout, size).some((region) => region.length !== size);
}
