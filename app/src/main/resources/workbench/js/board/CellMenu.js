import { html, useLayoutEffect, useRef } from "/assets/vendor/preact.js";
import { useDocumentEvent } from "../widgets/hooks.js";
import { t } from "../words/words.js";
import { allDigits, cellName, has, symbol } from "./digits.js";
import { columnsOf } from "./layout.js";

/** @import {Board, Spot} from "../types.js" */
/** @import {Intent} from "./intents.js" */
/** @typedef {{spot: Spot, x: number, y: number}} MenuPlace */

/**
 * Returns the commands below the values.
 *
 * @param {Board} board
 * @param {Spot} spot
 * @param {boolean} canAsk
 * @returns {[string, Intent][]}
 */
function commands(board, { cell, digit }, canAsk) {
  const value = board.values[cell];
  const spot = { cell, digit: value || digit };
  const words = { digit: symbol(spot.digit) };
  /** @type {[unknown, string, Intent["tool"]][]} */
  const offers = [
    [has(board.candidates[cell], digit), t("menu.remove", words), "delete"],
    [has(board.ruledOut[cell], digit), t("menu.restore", words), "delete"],
    [value && !board.givens[cell], t("menu.erase", words), "delete"],
    [
      canAsk && spot.digit,
      t(value ? "menu.whyIs" : has(board.candidates[cell], digit) ? "menu.whyLive" : "menu.whyNot", words),
      "why",
    ],
  ];
  return offers.filter(([offered]) => offered).map(([, text, tool]) => [text, { tool, ...spot }]);
}

/**
 * The menu of a cell's values. If it is `free`, it offers them all.
 *
 * @param {{place: MenuPlace, board: Board, size: number, canAsk: boolean, free?: boolean, onChoose: (intent: Intent | null) => void}} props
 */
export function CellMenu({ place, board, size, canAsk, free, onChoose }) {
  const menu = useRef(/** @type {HTMLElement | null} */ (null));
  const { cell } = place.spot;
  const items = () => [...(menu.current?.querySelectorAll("button") ?? [])].filter((item) => !item.disabled);
  useLayoutEffect(() => {
    if (menu.current) {
      const { style, offsetWidth, offsetHeight } = menu.current;
      style.left = `${Math.max(4, Math.min(place.x + 4, innerWidth - offsetWidth - 8))}px`;
      style.top = `${Math.max(4, Math.min(place.y + 4, innerHeight - offsetHeight - 8))}px`;
      (items()[0] ?? menu.current).focus({ preventScroll: true });
    }
  }, [place]);
  useDocumentEvent("pointerdown", ({ target }) => {
    if (target instanceof Node && !menu.current?.contains(target)) {
      onChoose(null);
    }
  });
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const move = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (move) {
      const all = items();
      all.at((all.findIndex((item) => item.matches(":focus")) + move) % all.length)?.focus();
      event.preventDefault();
    } else if (event.key === "Escape" || event.key === "Tab") {
      onChoose(null);
      event.preventDefault();
    }
  };
  return html`
    <div class="cell-menu" role="menu" tabindex="-1" aria-label=${cellName(cell, size)} ref=${menu} onKeyDown=${onKey}
         onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}>
      <p class="caption">${cellName(cell, size)}</p>
      <div class="digit-grid" style=${{ "--columns": columnsOf(size) }}>
        ${allDigits(size).map(
          (digit) => html`
            <button role="menuitem" class="digit ${has(board.singletons[cell], digit) ? "singleton" : ""}"
                    disabled=${free ? board.givens[cell] > 0 : !has(board.candidates[cell], digit)} onClick=${() => onChoose({ tool: "set", cell, digit })}>
              ${symbol(digit)}
            </button>`,
        )}
      </div>
      ${commands(board, place.spot, canAsk).map(
        ([text, intent]) =>
          html`<button role="menuitem" class="row" onClick=${() => onChoose(intent)}>${text}</button>`,
      )}
    </div>`;
}
