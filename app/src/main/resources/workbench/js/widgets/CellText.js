import { html } from "/assets/vendor/preact.js";
import { cellsNamed, splitAtNames } from "../board/names.js";
import { state, update } from "../state/store.js";

/**
 * Returns the listeners of an element that lights cells on the board while it is pointed at.
 *
 * @param {number[]} lit
 */
export function lighting(lit) {
  return {
    onPointerEnter: () => update({ lit }),
    onPointerLeave: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && update({ lit: [] }),
  };
}

/**
 * Plain text in which pointing at the name of a cell or a house lights it on the board.
 *
 * @param {{text: string, grid?: import("../types.js").Grid}} props
 */
export function CellText({ text, grid = state.game?.grid }) {
  return splitAtNames(text).map((part, index) => {
    const cells = index % 2 === 1 && grid ? cellsNamed(part, grid) : [];
    return cells.length === 0
      ? part
      : html`<span class="cell-name ${/,| .* /.test(part) ? "" : "whole"}" ...${lighting(cells)}>${part}</span>`;
  });
}
