import { html } from "/assets/vendor/preact.js";
import { t } from "../words/words.js";
import { allDigits, has, symbol } from "./digits.js";
import { intentOf } from "./intents.js";
import { slots } from "./layout.js";

/** @import {Intent, Tool} from "./intents.js" */

/**
 * The selected cell's values, large enough for a finger on any size of board.
 *
 * @param {{scene: import("./BoardDrawing.js").Scene, tool: Tool, cursor: import("../types.js").Spot | null, onIntent: (intent: Intent) => void}} props
 */
export function DigitPad({ scene: { grid, board, show, blank }, tool, cursor, onIntent }) {
  const cell = cursor?.cell ?? -1;
  /** @param {number} digit */
  const look = (digit) => {
    if (!cursor || digit === board.values[cell]) {
      return cursor ? "held" : "";
    }
    if (!blank && !has(board.candidates[cell], digit)) {
      return "impossible";
    }
    return !blank && show.singletons && has(board.singletons[cell], digit) ? "singleton" : "";
  };
  /** @param {number} digit */
  const press = (digit) => {
    const intent = intentOf(tool === "set" && digit === board.values[cell] ? "delete" : tool, board, { cell, digit });
    if (intent) {
      onIntent(intent);
    }
  };
  const across = Math.ceil(grid.size / Math.ceil(grid.size / 9));
  return html`
    <div class="digit-grid pad" role="group" aria-label=${t("pad.label")}
         style=${{ "--columns": slots(grid.size).columns, "--across": across }}>
      ${allDigits(grid.size).map(
        (digit) =>
          html`<button class="digit ${look(digit)}" disabled=${!cursor} onClick=${() => press(digit)}>${symbol(digit)}</button>`,
      )}
    </div>`;
}
