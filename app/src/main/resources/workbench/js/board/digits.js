const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

/** @param {number} digit */
export function symbol(digit) {
  return SYMBOLS[digit - 1] ?? ".";
}

/**
 * @param {string} key
 * @param {number} size
 * @returns {number} 0 if the key is no digit of this size
 */
export function digitOf(key, size) {
  return key.length === 1 ? SYMBOLS.slice(0, size).indexOf(key.toUpperCase()) + 1 : 0;
}

/**
 * @param {number} mask
 * @param {number} digit
 */
export function has(mask, digit) {
  return digit > 0 && ((mask >> (digit - 1)) & 1) === 1;
}

/** @param {number} size */
export function allDigits(size) {
  return Array.from({ length: size }, (_, index) => index + 1);
}

/** @param {number} mask */
export function digitsIn(mask) {
  return allDigits(32 - Math.clz32(mask)).filter((digit) => has(mask, digit));
}

/**
 * @param {number} cell
 * @param {number} size
 */
export function cellName(cell, size) {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/**
 * @param {import("../types.js").Spot[]} spots
 * @returns {Map<number, number>} the mask of digits for each cell that has any
 */
export function masksByCell(spots) {
  const masks = new Map();
  for (const { cell, digit } of spots) {
    masks.set(cell, (masks.get(cell) ?? 0) | (1 << (digit - 1)));
  }
  return masks;
}

/**
 * Returns a line of cells with a digit in one of them; 0 empties it.
 *
 * @type {(cells: string, cell: number, digit: number) => string}
 */
export function withSymbol(cells, cell, digit) {
  return [...cells].with(cell, symbol(digit)).join("");
}

/** @param {string} cells */
export function filledCount(cells) {
  return cells.replaceAll(".", "").length;
}

/** @param {string} facts as the host writes them, such as "r1c2<>3" */
export function withUnequalSigns(facts) {
  return facts.replaceAll("<>", "≠");
}
