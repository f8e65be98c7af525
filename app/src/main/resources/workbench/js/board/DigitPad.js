import { html } from "/assets/vendor/preact.js";
import { t } from "../words/words.js";
import { allDigits, has, symbol } from "./digits.js";

import { columnsOf } from "./layout.js";

/** @import {Intent, Tool} from "./intents.js" */

/** @param {number} size */
export function padColumns(size) {
  return { "--columns": columnsOf(size), "--across": Math.ceil(size / Math.ceil(size / 9)) };
}

/**
 * The selected cell's values, large enough for a finger on any size of board.
 *
 * @param {{scene: import("./BoardDrawing.js").Scene, tool: Tool, cursor: import("../types.js").Spot | null, onIntent: (intent: Intent) => void}} props
 */
export function DigitPad({ scene: { grid, board, show, bare }, tool, cursor, onIntent }) {
  const cell = cursor?.cell ?? -1;
  /** @param {number} digit */
  const look = (digit) => {
    if (!cursor || digit === board.values[cell]) {
      return cursor ? "held" : "";
    }
    if (!bare && !has(board.candidates[cell], digit)) {
      return "impossible";
    }
    return show.singletons && has(board.singletons[cell], digit) ? "singleton" : "";
  };
  /** @param {number} digit */
  const press = (digit) =>
    onIntent({ tool: tool === "set" && digit === board.values[cell] ? "delete" : tool, cell, digit });

  return html`
    <div class="digit-grid pad" role="group" aria-label=${t("pad.label")}
         style=${padColumns(grid.size)}>
      ${allDigits(grid.size).map(
        (digit) =>
          html`<button class="digit ${look(digit)}" disabled=${!cursor} onClick=${() => press(digit)}>${symbol(digit)}</button>`,
      )}
    </div>`;
}
