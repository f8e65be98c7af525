// Writes what the user picks on the board into the text of their claim, so that drawing, typing and pasting mix freely.
import { cellName, symbol } from "../board/digits.js";
import { cellsNamed } from "../board/names.js";

/** @import {Grid, Spot} from "../types.js" */
/** @typedef {"fact" | "cells" | "chain" | "net"} Form */

/**
 * @typedef {object} Pen How the next pick is written.
 * @property {Form} form
 * @property {boolean} holds whether it says that the candidate is true
 * @property {boolean} aside whether it joins a chain's last node, or starts a net's next case
 */

/**
 * Returns whether the next link of a chain is a strong one.
 *
 * @param {string} claim
 */
export function isStrongNext(claim) {
  return parts(claim).argument.match(/[-=]/g)?.at(-1) !== "=";
}

/** @param {string} claim */
function parts(claim) {
  const at = claim.search(/=>|⇒/);
  return at < 0
    ? { argument: claim.trim(), conclusion: "" }
    : { argument: claim.slice(0, at).trim(), conclusion: ` ${claim.slice(at)}` };
}

/**
 * @param {string} argument
 * @param {number} cell
 * @param {Grid} grid
 */
function withCellToggled(argument, cell, grid) {
  const names = argument.toLowerCase().match(/r[\d,]+c\d+(?:,\d+)*/g) ?? [];
  const cells = new Set(names.flatMap((name) => cellsNamed(name, grid)));
  if (!cells.delete(cell)) {
    cells.add(cell);
  }
  return [...cells].map((each) => cellName(each, grid.size)).join(", ");
}

/**
 * Returns the claim with a pick added; as it was, if the form needs a candidate and only a cell was picked.
 *
 * @param {string} claim
 * @param {Pen} pen
 * @param {Spot} spot
 * @param {Grid} grid
 */
export function withPick(claim, { form, holds, aside }, { cell, digit }, grid) {
  const { argument, conclusion } = parts(claim);
  if (form === "cells") {
    return withCellToggled(argument, cell, grid) + conclusion;
  }
  if (!digit) {
    return claim;
  }
  const name = cellName(cell, grid.size);
  const picked = form === "chain" ? `(${symbol(digit)})${name}` : `${name}${holds ? "=" : "<>"}${symbol(digit)}`;
  const link = isStrongNext(claim) ? " = " : " - ";
  const joint = { fact: ", ", chain: aside ? "|" : link, net: aside ? "; " : " -> " }[form];
  // The second click of a double click adds nothing.
  return argument.endsWith(picked) ? claim : (argument && argument + joint) + picked + conclusion;
}
