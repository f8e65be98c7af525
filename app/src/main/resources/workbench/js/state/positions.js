/** @import {Position} from "../types.js" */

/**
 * Returns a position without its constraints' definitions, which are long, and which a host with their plugins makes anew.
 *
 * @param {Position} position
 * @returns {Position}
 */
export function withoutDefinitions(position) {
  return { ...position, constraints: position.constraints?.map(({ definition, ...clue }) => clue) };
}
