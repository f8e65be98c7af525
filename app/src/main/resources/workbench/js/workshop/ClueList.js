import { html } from "/assets/vendor/preact.js";
import { cellName } from "../board/digits.js";
import { update } from "../state/store.js";

/** @import {NamedConstraint} from "../types.js" */

/**
 * Givens and constraints by name. Pointing at one lights it on the board.
 *
 * @param {{size: number, cells: number[], constraints: NamedConstraint[], onPick?: (index: number) => void}} props
 */
export function ClueList({ size, cells, constraints, onPick }) {
  /** @param {number[]} lit */
  const lighting = (lit) => ({
    onPointerEnter: () => update({ lit }),
    onPointerLeave: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && update({ lit: [] }),
  });
  const items = [
    ...cells.map((cell) => html`<span class="cell-name whole" ...${lighting([cell])}>${cellName(cell, size)}</span>`),
    ...constraints.map(({ index, name, cells: lit }) =>
      onPick
        ? html`<button class="cell-name" ...${lighting(lit)} onClick=${() => onPick(index)}>${name}</button>`
        : html`<span class="cell-name" ...${lighting(lit)}>${name}</span>`,
    ),
  ];
  return items.flatMap((item, index) => (index > 0 ? [", ", item] : [item]));
}
