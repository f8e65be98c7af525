import { html } from "/assets/vendor/preact.js";
import { state, update } from "../state/store.js";
import { t } from "../words/words.js";

/** @import {Grid} from "../types.js" */

/**
 * Returns the cells that a name such as "r4c2", "r45c2" or "box 5" stands for.
 *
 * @param {string} name
 * @param {Grid} grid
 */
function cellsNamed(name, { size, houses }) {
  const [, rows, columns] = /^r([\d,]+)c([\d,]+)$/.exec(name) ?? [];
  if (!rows) {
    const [word, number] = name.toLowerCase().split(" ");
    const kind = HOUSE_KINDS.find((each) => t(`house.${each}`).toLowerCase() === word);
    return houses.find((house) => house.kind === kind && house.number === Number(number))?.cells ?? [];
  }
  /** @param {string} text */
  const lines = (text) =>
    (text.match(size <= 9 ? /\d/g : /\d+/g) ?? [])
      .map((line) => Number(line) - 1)
      .filter((line) => line >= 0 && line < size);
  return lines(rows).flatMap((row) => lines(columns).map((column) => row * size + column));
}

const HOUSE_KINDS = /** @type {const} */ (["row", "column", "box", "region", "window"]);

/**
 * Plain text in which pointing at the name of a cell or a house lights it on the board.
 *
 * @param {{text: string}} props
 */
export function CellText({ text }) {
  const houses = HOUSE_KINDS.map((kind) => t(`house.${kind}`)).join("|");
  const names = new RegExp(`(r\\d+(?:,\\d+)*c\\d+(?:,\\d+(?![\\dr]))*|\\b(?:${houses}) \\d+)`, "i");
  return text.split(names).map((part, index) => {
    const cells = index % 2 === 1 && state.game ? cellsNamed(part, state.game.grid) : [];
    return cells.length === 0
      ? part
      : html`<span class="cell-name" onPointerEnter=${() => update({ lit: cells })}
          onPointerLeave=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && update({ lit: [] })}>${part}</span>`;
  });
}
