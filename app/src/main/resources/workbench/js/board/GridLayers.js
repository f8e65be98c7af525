import { html } from "/assets/vendor/preact.js";
import { allDigits } from "./digits.js";
import { area, border, CELL } from "./layout.js";

/** @import {Grid} from "../types.js" */

/**
 * The houses that variant rules add.
 *
 * @param {{grid: Grid}} props
 */
export function VariantHouses({ grid: { size, houses } }) {
  const end = size * CELL;
  const hasBoxes = houses.some(({ kind }) => kind === "box");
  return houses.map(({ kind, number, cells }) => {
    if (kind === "diagonal") {
      return html`<path class="diagonal" d=${number === 1 ? `M0 0L${end} ${end}` : `M${end} 0L0 ${end}`} />`;
    }
    if (kind === "region" && hasBoxes) {
      return html`<path class="region" d=${border(cells, size, 4)} />`;
    }
    return kind === "window" ? html`<path class="window" d=${area(cells, size)} />` : null;
  });
}

/**
 * Lines between cells and blocks, and the numbers of rows and columns.
 *
 * @param {{grid: Grid, margin: number}} props
 */
export function GridLines({ grid: { size, houses }, margin }) {
  const end = size * CELL;
  const boxes = houses.filter(({ kind }) => kind === "box");
  const blocks = boxes.length > 0 ? boxes : houses.filter(({ kind }) => kind === "region");
  const lines = allDigits(size - 1).map((line) => `M${line * CELL} 0V${end}M0 ${line * CELL}H${end}`);
  return html`
    <path class="thin-lines" d=${lines.join("")} />
    <path class="thick-lines" d=${blocks.map(({ cells }) => border(cells, size, 0)).join("")} />
    <rect class="thick-lines" width=${end} height=${end} />
    <g class="axis" font-size=${margin * 0.55}>
      ${allDigits(size).map(
        (number) => html`
          <text x=${(number - 0.5) * CELL} y=${-margin / 2}>${number}</text>
          <text x=${-margin / 2} y=${(number - 0.5) * CELL}>${number}</text>`,
      )}
    </g>`;
}
