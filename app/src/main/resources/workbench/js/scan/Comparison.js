import { html } from "/assets/vendor/preact.js";
import { BoardDrawing, viewBoxOf } from "../board/BoardDrawing.js";
import { cellName, symbol } from "../board/digits.js";
import { t } from "../words/words.js";
import { Bitmap } from "./Bitmap.js";
import { select } from "./scan.js";

/** @import {Review} from "./scan.js" */

/**
 * Marks the doubtful cells and the selected one, and takes a tap on any.
 *
 * @param {{review: Review, spoken?: boolean}} props
 */
function CellTargets({ review, spoken }) {
  const { grid, board } = review.view;
  const stop = Math.max(0, review.cell);
  return html`
    <div class="scan-cells" style=${{ "--cells": grid.size }} aria-hidden=${!spoken}>
      ${board.values.map((value, cell) => {
        const doubtful = review.doubts.includes(cell);
        const label = [cellName(cell, grid.size), value ? symbol(value) : "", doubtful ? t("scan.doubtful") : ""];
        return html`
          <button type="button" class=${doubtful ? "doubt" : ""} aria-label=${label.filter(Boolean).join(", ")}
                  aria-pressed=${String(cell === review.cell)} tabindex=${spoken && cell === stop ? 0 : -1}
                  onClick=${() => select(review, cell)} />`;
      })}
    </div>`;
}

/**
 * The straightened picture beside what was read from it.
 *
 * @param {{review: Review}} props
 */
export function Comparison({ review }) {
  const { grid, board } = review.view;
  const blank = !review.hasMarks && review.role !== "mark";
  const scene = { grid, board, blank, show: { impossible: false, singletons: false } };
  const { left, top, side } = grid.layout.bounds;
  /** @param {number} length in the board's units, of which a cell has 100 */
  const share = (length) => `${(100 * length) / side}%`;
  return html`
    <div class="scan-pair" style=${{ "--left": share(-left), "--top": share(-top), "--side": share(100 * grid.size) }}>
      ${
        review.picture &&
        html`
          <div class="scan-side">
            <${Bitmap} bitmap=${review.picture} label=${t("scan.straightened")} /><${CellTargets} review=${review} />
          </div>`
      }
      <div class="scan-side">
        <svg class="board" viewBox=${viewBoxOf(grid)} style=${{ "--cells": grid.size }} aria-hidden="true">
          <${BoardDrawing} scene=${scene} selected=${-1} />
        </svg>
        <${CellTargets} review=${review} spoken />
      </div>
    </div>`;
}
