// Finds the names of cells and houses in a sentence.

import { t } from "../words/words.js";

/** @import {Grid} from "../types.js" */

const HOUSE_KINDS = /** @type {const} */ (["row", "column", "box", "region", "window", "group"]);
const CELLS = String.raw`r\d+(?:,\d+)*c\d+(?:,\d+(?![\dr]))*`;

/**
 * Splits a text so that every other part is a name, such as "r4c2", "r45c2", "box 5" or "rows 1, 4 and 7".
 *
 * @param {string} text
 */
export function splitAtNames(text) {
  /** @param {number} count */
  const kinds = (count) => HOUSE_KINDS.map((kind) => t(`house.${kind}`, { count })).join("|");
  const several = String.raw`\b(?:${kinds(2)}) \d+(?:, \d+)* (?:${t("and")}|${t("or")}) \d+`;
  return text.split(new RegExp(String.raw`(${CELLS}|${several}|\b(?:${kinds(1)}) \d+)`, "i"));
}

/**
 * @param {string} name
 * @param {Grid} grid
 */
export function cellsNamed(name, { size, houses }) {
  const [, rows, columns] = /^r([\d,]+)c([\d,]+)$/.exec(name) ?? [];
  if (!rows) {
    const word = name.replace(/ \d.*/, "").toLowerCase();
    const kind = HOUSE_KINDS.find((each) =>
      [1, 2].some((count) => t(`house.${each}`, { count }).toLowerCase() === word),
    );
    const numbers = name.match(/\d+/g)?.map(Number) ?? [];
    return houses
      .filter((house) => house.kind === kind && numbers.includes(house.number))
      .flatMap(({ cells }) => cells);
  }
  /** @param {string} text */
  const lines = (text) =>
    (text.match(size <= 9 ? /\d/g : /\d+/g) ?? [])
      .map((line) => Number(line) - 1)
      .filter((line) => line >= 0 && line < size);
  return lines(rows).flatMap((row) => lines(columns).map((column) => row * size + column));
}
