// Finds the drawn rules that the user points at.

import { useMemo, useState } from "/assets/vendor/preact.js";

/** @import {Grid, Spot} from "../types.js" */

/** More rules at once would light half the board. */
const MOST_RULES = 2;

/**
 * Returns the rules that a cell takes part in, the smallest first.
 *
 * @param {Grid} grid
 * @param {number | undefined} cell
 */
function rulesAt({ layout }, cell) {
  const { drawn } = layout.rules;
  return [...drawn.keys()]
    .filter((index) => cell !== undefined && drawn[index].cells.includes(cell))
    .sort((a, b) => drawn[a].cells.length - drawn[b].cells.length)
    .slice(0, MOST_RULES);
}

/**
 * Returns the scene with the rules under the pointer lit, the rules to state (those, or else the selected cell's), and
 * the listeners for an element around the board.
 *
 * @template {import("./BoardDrawing.js").Scene | undefined} Shown
 * @param {Shown} scene
 * @param {Spot | null} cursor
 */
export function useRulePointing(scene, cursor) {
  // As text, so that a move within one rule renders nothing.
  const [pointed, setPointed] = useState({ rules: "", cursor: cursor?.cell });
  const count = scene?.grid.layout.rules.drawn.length ?? 0;
  const current = pointed.cursor === cursor?.cell ? pointed.rules : "";
  const litRules = current
    .split(" ")
    .filter(Boolean)
    .map(Number)
    .filter((index) => index < count);
  /** @param {number[]} rules */
  const point = (rules) => rules.join(" ") !== current && setPointed({ rules: rules.join(" "), cursor: cursor?.cell });
  /** @param {PointerEvent} event */
  const follow = ({ target }) => {
    if (scene && count > 0 && target instanceof Element) {
      const figure = target.closest(".figure")?.getAttribute("data-constraint");
      const cell = target.closest(".cell")?.id.replace("cell-", "");
      point(figure ? [Number(figure)] : rulesAt(scene.grid, cell ? Number(cell) : undefined));
    }
  };
  return {
    scene: /** @type {Shown} */ (useMemo(() => scene && { ...scene, litRules }, [scene, current])),
    stated: litRules.length > 0 || !scene ? litRules : rulesAt(scene.grid, cursor?.cell),
    listeners: {
      onPointerMove: follow,
      onPointerDown: follow,
      // A finger that lifts still means what it touched.
      onPointerLeave: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && point([]),
    },
  };
}
