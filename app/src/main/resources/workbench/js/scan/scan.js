// A picture that is being read and checked. It lives in this page's memory, and nowhere else.

import { call, messageOf } from "../api.js";
import { cellName } from "../board/digits.js";
import { check } from "../state/positions.js";
import { makeQueue } from "../state/queue.js";
import { complain, NOTHING_OPENING, update } from "../state/store.js";
import { t } from "../words/words.js";
import { withDigit, withMarkToggled } from "./corrections.js";
import { bitmapOf, fileAsSeen, fileOf } from "./pixels.js";

/** @import {Position} from "../types.js" */
/** @import {Checked} from "../state/positions.js" */
/** @import {Role} from "./corrections.js" */

/** @typedef {{position?: Position, picture?: string, doubts?: string[], warnings?: string[], error?: string}} Scanned */

/**
 * @typedef {object} Review One grid, with the user's corrections.
 * @property {Position} position
 * @property {Checked} view
 * @property {ImageBitmap | null} picture
 * @property {number[]} doubts the cells that are still to be checked
 * @property {string[]} warnings
 * @property {boolean} hasMarks
 * @property {number} cell the selected one, or -1
 * @property {Role} role what the digit keys enter
 */

/**
 * @typedef {object} Scan
 * @property {"reading" | "corners" | "review"} stage
 * @property {ImageBitmap | null} whole the picture as it came, if this browser can show it
 * @property {Record<string, string>} options
 * @property {[number, number][]} corners in percent
 * @property {Scanned[]} grids
 * @property {boolean} more
 * @property {number} shown
 * @property {Review[]} reviews by grid, once shown
 * @property {string} error
 */

// The host's limit for a picture.
const MAX_BYTES = 16 * 1024 * 1024;

const inTurn = makeQueue(complain);

/** @type {Scan | null} */
let latest = null;

export function currentScan() {
  return latest;
}

/**
 * @param {Scan} scan
 * @param {Partial<Scan>} change
 */
export function changeScan(scan, change) {
  Object.assign(scan, change);
  update({});
}

/**
 * @param {Blob} file
 * @param {Record<string, string>} options what the picture cannot say: `boxes`, `rules`
 */
export async function openPicture(file, options) {
  /** @type {Scan} */
  const scan = {
    stage: "reading",
    whole: null,
    options,
    corners: [
      [15, 15],
      [85, 15],
      [85, 85],
      [15, 85],
    ],
    grids: [],
    more: false,
    shown: 0,
    reviews: [],
    error: "",
  };
  latest = scan;
  update({ dialog: "scan", opening: NOTHING_OPENING });
  scan.whole = await bitmapOf(file);
  await read(scan, (file.size > MAX_BYTES && scan.whole && (await fileAsSeen(scan.whole))) || file, {});
}

/** @param {Scan} scan */
export async function readWithinCorners(scan) {
  changeScan(scan, { stage: "reading" });
  const file = scan.whole && (await fileAsSeen(scan.whole));
  const corners = scan.corners.flat().map((percent) => percent.toFixed(2));
  await read(scan, file ?? new Blob(), { corners: corners.join(",") });
}

/**
 * @param {Scan} scan
 * @param {Blob} file
 * @param {Record<string, string>} where
 */
async function read(scan, file, where) {
  try {
    if (file.size > MAX_BYTES) {
      throw new Error(t("scan.tooLarge"));
    }
    /** @type {{grids: Scanned[], more: boolean}} */
    const { grids, more } = await call("POST", `/scan?${new URLSearchParams({ ...scan.options, ...where })}`, file);
    const first = grids.findIndex(({ position }) => position);
    if (first < 0) {
      throw new Error(grids[0].error);
    }
    Object.assign(scan, { grids, more, reviews: [], error: "" });
    await showGrid(scan, first);
  } catch (error) {
    changeScan(scan, { stage: "corners", error: messageOf(error) });
  }
}

/**
 * @param {Scan} scan
 * @param {number} index
 */
export async function showGrid(scan, index) {
  const { position, picture, doubts = [], warnings = [] } = scan.grids[index];
  if (position && !scan.reviews[index]) {
    const view = await check(position);
    const { board, grid } = view;
    const unmarked = await check({ ...position, candidates: undefined });
    scan.reviews[index] = {
      position,
      view,
      picture: picture ? await bitmapOf(fileOf(picture)) : null,
      doubts: board.values.flatMap((_, cell) => (doubts.includes(cellName(cell, grid.size)) ? [cell] : [])),
      warnings,
      hasMarks: String(unmarked.board.candidates) !== String(board.candidates),
      cell: -1,
      role: "clue",
    };
    select(scan.reviews[index], scan.reviews[index].doubts.at(0) ?? -1);
  }
  changeScan(scan, { stage: "review", shown: index });
}

/**
 * @param {Review} review
 * @param {number} cell
 */
export function select(review, cell) {
  const { givens, values = givens } = review.position;
  const whenEmpty = review.hasMarks ? "mark" : givens === values ? "clue" : "digit";
  review.cell = cell;
  review.role = givens[cell] !== "." ? "clue" : values[cell] !== "." ? "digit" : whenEmpty;
  update({});
}

/**
 * Takes the selected cell for right, and goes on to the next that is in doubt.
 *
 * @param {Review} review
 */
export function confirmCell(review) {
  const wasInDoubt = review.doubts.includes(review.cell);
  review.doubts = review.doubts.filter((cell) => cell !== review.cell);
  select(review, wasInDoubt ? (review.doubts.at(0) ?? review.cell) : review.cell);
}

/**
 * @param {Review} review
 * @param {number} digit 0 empties the selected cell
 */
export function enter(review, digit) {
  const { position, view, cell, role } = review;
  if (role === "mark" && digit) {
    return correct(review, withMarkToggled(position, cell, digit));
  }
  const checked = correct(review, withDigit(position, view.grid, cell, digit, role === "clue"));
  confirmCell(review);
  return checked;
}

/**
 * @param {Review} review
 * @param {Position} position
 */
export function correct(review, position) {
  const before = review.position;
  review.position = position;
  return inTurn(async () => {
    try {
      review.view = await check(position);
    } catch (error) {
      review.position = review.position === position ? before : review.position;
      throw error;
    } finally {
      update({});
    }
  });
}
