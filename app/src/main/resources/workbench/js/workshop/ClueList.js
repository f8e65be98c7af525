import { html } from "/assets/vendor/preact.js";
import { cellName } from "../board/digits.js";
import { lighting } from "../widgets/CellText.js";

/** @import {NamedConstraint} from "../types.js" */

/**
 * A row of a list of facts that names givens and constraints, if there are any. Pointing at one lights it on the board.
 *
 * @param {{label: string, size: number, cells: number[], constraints?: NamedConstraint[], onPick?: (index: number) => void}} props
 */
export function ClueList({ label, size, cells, constraints = [], onPick }) {
  const items = [
    ...cells.map((cell) => html`<span class="cell-name whole" ...${lighting([cell])}>${cellName(cell, size)}</span>`),
    ...constraints.map(({ index, name, cells: lit }) =>
      onPick
        ? html`<button class="cell-name" ...${lighting(lit)} onClick=${() => onPick(index)}>${name}</button>`
        : html`<span class="cell-name" ...${lighting(lit)}>${name}</span>`,
    ),
  ];
  return items.length > 0 && html`<dt>${label}</dt><dd>${items.map((item, index) => [index > 0 && ", ", item])}</dd>`;
}
