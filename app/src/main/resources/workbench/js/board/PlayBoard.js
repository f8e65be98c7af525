import { html, useEffect, useMemo, useRef, useState } from "/assets/vendor/preact.js";
import { t } from "../words/words.js";
import { BoardDrawing, viewBoxOf } from "./BoardDrawing.js";
import { useBoardKeys } from "./boardKeys.js";
import { CellMenu } from "./CellMenu.js";
import { has, symbol } from "./digits.js";
import { area, border } from "./layout.js";
import { drawnAt, placeOf, seatingOf } from "./packing.js";
import { usePointing } from "./pointing.js";

/** @import {Spot} from "../types.js" */
/** @import {Intent, Tool} from "./intents.js" */

const LONG_PRESS_MS = 450;
const DRIFT_PIXELS = 10;
// Below these widths a candidate is too small to aim a tool at, so the first press only selects its cell.
const FINGER_PIXELS = 20;
const MOUSE_PIXELS = 11;

/**
 * @typedef {object} PlayBoardProps
 * @property {import("./BoardDrawing.js").Scene} scene
 * @property {Tool} tool
 * @property {Spot | null} cursor the selected cell, and the candidate that has the keyboard focus
 * @property {number[]} [lit] cells that the text is pointing at
 * @property {boolean} [canAsk] whether "Why?" is offered
 * @property {boolean} [picksCells] whether the tool acts on whole cells, so that it needs no aim
 * @property {number[]} [selection] the selected cells, if they are several
 * @property {boolean} [gathers] whether several cells can be selected, and marks written into them
 * @property {unknown} [children] drawn on top
 * @property {(cursor: Spot, way?: "extend" | "toggle") => void} onCursor
 * @property {(intent: Intent) => void} onIntent
 */

/**
 * A board that turns the pointer and the keys into intents.
 *
 * @param {PlayBoardProps} props
 */
export function PlayBoard({
  scene,
  tool,
  cursor,
  lit = [],
  selection = [],
  gathers = false,
  canAsk = false,
  picksCells = false,
  onCursor,
  onIntent,
  children,
}) {
  const { board, grid } = scene;
  const { size } = grid;
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  const press = useRef({ timer: 0, x: 0, y: 0, touch: false, spent: false });
  const pointer = usePointing();
  const [menu, setMenu] = useState(/** @type {import("./CellMenu.js").MenuPlace | null} */ (null));

  /** @type {(withTool: Tool, spot: Spot | null) => void} */
  const use = (withTool, spot) => {
    if (spot) {
      onIntent({ ...spot, tool: withTool });
    }
  };

  /** @param {MouseEvent} event */
  const adds = ({ shiftKey, ctrlKey, metaKey }) => gathers && (shiftKey || ctrlKey || metaKey);
  /** @param {{clientX: number, clientY: number}} event */
  const spotOf = ({ clientX, clientY }) =>
    drawnAt(new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse()), scene);
  /** @type {(spot: Spot | null, x: number, y: number) => void} */
  const openMenu = (spot, x, y) => {
    if (spot && !scene.blank) {
      press.current.spent = true;
      onCursor({ cell: spot.cell, digit: 0 });
      setMenu({ spot, x, y });
    }
  };

  /** @param {PointerEvent} event */
  const onPointerDown = (event) => {
    const { clientX: x, clientY: y } = event;
    const touch = event.pointerType !== "mouse";
    clearTimeout(press.current.timer);
    const timer = touch ? setTimeout(() => openMenu(spotOf(event), x, y), LONG_PRESS_MS) : 0;
    // A press that closes the menu does nothing else.
    press.current = { timer, x, y, touch, spent: menu !== null };
  };
  /** @param {PointerEvent} event */
  const dragOver = (event) => {
    const start = press.current.spent ? null : spotOf({ clientX: press.current.x, clientY: press.current.y });
    const reached = spotOf(event);
    if (start && reached && start.cell !== reached.cell) {
      press.current.spent = true;
      onCursor(start, adds(event) ? "extend" : undefined);
    }
    if (reached && press.current.spent) {
      onCursor(reached, "extend");
    }
  };
  /** @param {PointerEvent} event */
  const onPointerMove = (event) => {
    if (Math.hypot(event.clientX - press.current.x, event.clientY - press.current.y) > DRIFT_PIXELS) {
      clearTimeout(press.current.timer);
      if (gathers && event.pointerType === "mouse" && event.buttons === 1) {
        dragOver(event);
      }
    }
    pointer.move(event, event.pointerType === "mouse" ? spotOf(event) : null);
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const spot = spotOf(event);
    if (!spot || press.current.spent) {
      return;
    }
    const pixels = seatingOf(spot.cell, scene).slots.width * (svg.current?.getScreenCTM()?.a ?? 1);
    const { touch } = press.current;
    const inSelected = cursor?.cell === spot.cell;
    const aimed = picksCells || inSelected || pixels >= (touch ? FINGER_PIXELS : MOUSE_PIXELS);
    const possible = has(board.candidates[spot.cell], spot.digit);
    onCursor({ cell: spot.cell, digit: 0 }, adds(event) ? "toggle" : undefined);
    if (board.values[spot.cell]) {
      pointer.rest();
    }
    if (scene.bare && tool === "delete") {
      // Without candidates to aim at, the pad says which mark is meant, and a click erases only a digit.
      use(tool, board.values[spot.cell] ? spot : null);
    } else if (event.shiftKey && possible && aimed) {
      use("delete", spot);
    } else if (tool === "set" ? inSelected && possible && !touch : aimed || !spot.digit) {
      // Selecting must be safe: a click sets only within the selected cell, and a finger sets with the pad.
      use(tool, spot);
    }
  };

  /** @param {TouchEvent} event */
  const onTouchEnd = (event) => {
    // The system may take a long press for a tap, which would land on the menu that has opened under the finger.
    if (press.current.spent && event.cancelable) {
      event.preventDefault();
    }
  };
  /** @param {MouseEvent} event */
  const onContextMenu = (event) => {
    event.preventDefault();
    openMenu(spotOf(event), event.clientX, event.clientY);
  };

  useBoardKeys({ scene, tool, cursor, gathers, canAsk, svg, pointer, onCursor, use, openMenu });
  useEffect(() => {
    if (cursor && document.activeElement === svg.current) {
      document.getElementById(`cell-${cursor.cell}`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }, [cursor?.cell]);

  const selected = cursor?.cell ?? -1;
  const drawing = useMemo(() => html`<${BoardDrawing} scene=${scene} selected=${selected} />`, [scene, selected]);
  /** @type {(spot: Spot | null, style: string) => unknown} */
  const ring = (spot, style) => {
    const place = spot?.digit && !board.values[spot.cell] ? placeOf(spot, scene) : null;
    return place && html`<circle class=${style} cx=${place.x} cy=${place.y} r=${place.radius + 1} />`;
  };
  const { hover } = pointer;
  const ringed = hover && (tool !== "set" || has(board.candidates[hover.cell], hover.digit)) ? hover : null;
  const hoverActs = ringed && (tool !== "set" || ringed.cell === selected);
  return html`
    <svg ref=${svg} class="board ${hoverActs ? "acts" : ""}" viewBox=${viewBoxOf(grid)}
         style=${{ "--cells": size }} role="grid" tabindex="0" aria-label=${t("board.label", { size })}
         aria-activedescendant=${cursor ? `cell-${cursor.cell}` : undefined}
         onPointerDown=${onPointerDown} onPointerMove=${onPointerMove} onPointerLeave=${() => pointer.leave()}
         onPointerUp=${() => clearTimeout(press.current.timer)} onPointerCancel=${() => clearTimeout(press.current.timer)}
         onClick=${onClick} onContextMenu=${onContextMenu} ontouchend=${onTouchEnd}>
      ${drawing}
      <g aria-hidden="true" class="overlay">
        ${lit.length > 0 && html`<path class="lit" d=${area(lit, size)} /><path class="lit-edge" d=${border(lit, size, 0)} />`}
        ${selection.length > 1 && html`<path class="selection" d=${area(selection, size)} />`}
        ${cursor && html`<path class="cursor" d=${border(selection.length > 1 ? selection : [cursor.cell], size, 2)} />`}
        ${ring(ringed, "hover")}${ring(cursor, "focus")}
      </g>
      ${children}
    </svg>
    <p class="unseen" aria-live="polite">${cursor?.digit ? t("cell.focus", { digit: symbol(cursor.digit) }) : ""}</p>
    ${
      menu &&
      html`<${CellMenu} place=${menu} board=${board} size=${size} canAsk=${canAsk} free=${scene.bare}
        onChoose=${(/** @type {Intent | null} */ intent) => {
          setMenu(null);
          svg.current?.focus({ preventScroll: true });
          if (intent) {
            onIntent(intent);
          }
        }} />`
    }`;
}
