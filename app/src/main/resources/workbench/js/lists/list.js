// The list that is open. It outlasts its dialog, so that one can come back to it after a game.

import { call, isRefusal, saveResponse, send } from "../api.js";
import { openGame, startFound } from "../state/opening.js";
import { bytesOf } from "../state/reading.js";
import { t } from "../words/words.js";

/** @import {FoundPuzzle, Level} from "../types.js" */

/** @typedef {"line" | "clues" | "score" | "rating"} Order */
/** @typedef {{criteria: Record<string, string>, unique: boolean, sort: Order, falling: boolean, offset: number}} Query */

/**
 * @typedef {object} ListRow
 * @property {number} number
 * @property {number} line
 * @property {string} [title]
 * @property {string} [givens] absent if the record could not be read
 * @property {number} [clues]
 * @property {Level} [level]
 * @property {number} [score]
 * @property {number} [rating]
 * @property {string} [problem]
 * @property {string} [game] the latest saved game of this puzzle
 * @property {string} [values] of that game
 */

/**
 * @typedef {object} Table
 * @property {"reading" | "whole" | "cut"} stage
 * @property {number} records
 * @property {number} unrated
 * @property {number} tested
 * @property {number} undecided
 * @property {number} matches
 * @property {ListRow[]} rows
 * @property {Record<string, number>} levels
 * @property {Record<string, number>} ratings
 */

/**
 * @typedef {object} OpenList
 * @property {import("../state/store.js").State["opening"]} opening what the dialog showed it for
 * @property {Blob} source
 * @property {Promise<string> | null} id
 * @property {Query} query
 * @property {number[]} picked
 */

export const PAGE = 50;
const PIECE_BYTES = 4 * 1024 * 1024;
const MOST_BYTES = 999_999_999;

/** @type {OpenList | null} */
let latest = null;

export function latestList() {
  return latest;
}

/** @param {OpenList["opening"]} opening */
export function listOf(opening) {
  if (latest?.opening.reading !== opening.reading) {
    const query = { criteria: {}, unique: false, sort: /** @type {Order} */ ("line"), falling: false, offset: 0 };
    latest = { opening, source: new Blob([opening.file ?? opening.text]), id: null, query, picked: [] };
  }
  return /** @type {OpenList} */ (latest);
}

/** @param {OpenList} list */
async function upload({ source, opening }) {
  if (source.size > MOST_BYTES) {
    throw new Error(t("list.tooLarge"));
  }
  const query = new URLSearchParams({ ...opening.reading?.listOptions, size: String(source.size) });
  const { id } = await call("POST", `/lists?${query}`, new Blob([]));
  for (let offset = 0; offset < source.size; offset += PIECE_BYTES) {
    const piece = await bytesOf(source.slice(offset, offset + PIECE_BYTES));
    await call("PUT", `/lists/${id}/bytes/${offset}`, new Blob([piece]));
  }
  return /** @type {string} */ (id);
}

/**
 * Makes a request of the list, which is sent first if the host does not have it, or has it no longer.
 *
 * @template T
 * @param {OpenList} list
 * @param {(path: string) => Promise<T>} request
 * @returns {Promise<T>}
 */
async function withList(list, request, again = true) {
  list.id ??= upload(list);
  const id = await list.id.catch((error) => {
    list.id = null;
    throw error;
  });
  try {
    return await request(`/lists/${id}`);
  } catch (error) {
    if (!again || !isRefusal(error, "no-list")) {
      throw error;
    }
    list.id = null;
    return withList(list, request, false);
  }
}

/**
 * @param {OpenList} list
 * @returns {Promise<Table>}
 */
export function fetchTable(list) {
  return withList(list, (path) => call("POST", `${path}/table`, list.query));
}

/**
 * Goes on with the row's saved game, or starts one.
 *
 * @param {OpenList} list
 * @param {ListRow} row
 */
export async function playRow(list, row) {
  if (row.game) {
    return openGame(row.game);
  }
  /** @type {FoundPuzzle} */
  const puzzle = await withList(list, (path) => call("GET", `${path}/rows/${row.number}`));
  const source = puzzle.drawings && (await list.source.text()).split("\n")[puzzle.line - 1];
  return startFound({ ...puzzle, source, title: puzzle.title || t("open.numbered", { number: row.number }) });
}

/**
 * Saves the picked rows, or else all that match, and returns what the file lacks.
 *
 * @param {OpenList} list
 * @param {string} format
 * @param {string} title
 */
export async function saveSelection(list, format, title) {
  const request = { ...list.query, picked: list.picked, format, title };
  return saveResponse(await withList(list, (path) => send("POST", `${path}/file`, request)));
}
