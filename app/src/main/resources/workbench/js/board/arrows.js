// Routes the arrows of a chain around the candidates between their ends.

import { has } from "./digits.js";
import { CELL, centre, slots, spotAt } from "./layout.js";

/** @import {Board, Picture} from "../types.js" */
/** @import {Point} from "./layout.js" */

// Multiples of the usual bend, the best-looking first.
const BENDS = [1, -1, 1.6, -1.6, 0.4, -0.4, 2.3, -2.3];
const NODE_COST = 8;
const VALUE_COST = 0.15;
const OFF_GRID_COST = 4;
const BEND_COST = 0.4;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(from: Point, to: Point, share: number) => Point} */
const between = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });

/**
 * Returns a function that gives an arrow's path.
 *
 * @param {Board} board
 * @param {Map<number, number>} nodes the masks of the candidates that the step is about
 * @param {number} size
 */
export function arrowRouter(board, nodes, size) {
  const { radius } = slots(size);

  /** @param {Point} point */
  const costAt = (point) => {
    const spot = spotAt(point, size);
    if (!spot) {
      return OFF_GRID_COST;
    }
    if (board.values[spot.cell]) {
      const inDigit = [point.x, point.y].every((each) => Math.abs((each % CELL) - CELL / 2) < CELL / 4);
      return inDigit ? VALUE_COST : 0;
    }
    if (!has(board.candidates[spot.cell], spot.digit)) {
      return 0;
    }
    const nearness = Math.max(0, 1.2 - distance(point, centre(spot, size)) / radius);
    return nearness * (has(nodes.get(spot.cell) ?? 0, spot.digit) ? NODE_COST : 1);
  };

  /** @type {(tail: Point, head: Point, bend: number) => {cost: number, path: string}} */
  const curve = (tail, head, bend) => {
    const length = distance(tail, head);
    const usual = length < 3.5 * radius ? 2.6 * radius : Math.min(radius * 0.9 + length * 0.06, 44);
    const middle = between(tail, head, 0.5);
    const reach = (bend * usual) / length;
    const control = { x: middle.x + (head.y - tail.y) * reach, y: middle.y - (head.x - tail.x) * reach };
    const start = between(tail, control, radius / distance(tail, control));
    const end = between(head, control, (radius * 1.45) / distance(head, control));
    const samples = Math.ceil((2 * length) / radius);
    // An arrow between neighbours that hardly bends is all head.
    let cost =
      length < 3.5 * radius && Math.abs(bend) < 1 ? Number.POSITIVE_INFINITY : BEND_COST * Math.abs(Math.abs(bend) - 1);
    for (let sample = 1; sample < samples; sample++) {
      const share = sample / samples;
      cost += costAt(between(between(start, control, share), between(control, end, share), share));
    }
    return { cost, path: `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}` };
  };

  return (/** @type {Picture["arrows"][number]} */ { from, to }) => {
    const [nearest] = from
      .flatMap((tail) => to.map((head) => [centre(tail, size), centre(head, size)]))
      .filter(([tail, head]) => distance(tail, head) > 0)
      .sort((a, b) => distance(a[0], a[1]) - distance(b[0], b[1]));
    return nearest && BENDS.map((bend) => curve(nearest[0], nearest[1], bend)).sort((a, b) => a.cost - b.cost)[0].path;
  };
}
