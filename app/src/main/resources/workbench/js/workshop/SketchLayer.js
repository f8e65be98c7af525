import { html, useLayoutEffect, useRef } from "/assets/vendor/preact.js";
import { isModified, isTaken, movedCursor } from "../board/keys.js";
import { area, border, CELL, corner } from "../board/layout.js";
import { state, update } from "../state/store.js";
import { wayTo } from "./placements.js";
import { isPainting, layoutOf, regionsOf, spread } from "./regions.js";
import { erase, finish, kind, REGIONS, setParameter, sketch, startAnew, tap, trace } from "./sketch.js";

/** @import {Grid, PositionView} from "../types.js" */

/** A drag enters a cell only this near its middle, so that it can pass a corner diagonally. */
const REACH = 0.46 * CELL;

/** @param {{grid: Grid}} props */
function Regions({ grid }) {
  const { size } = grid;
  const { brush, cells } = sketch();
  return regionsOf(spread(layoutOf(grid), brush === REGIONS ? cells : []), size).map((region, index) => {
    const { x, y } = corner(region[0] ?? 0, size);
    return html`
      <g class="painted" style=${{ "--hue": (index * 137) % 360 }}>
        <path class="fill" d=${area(region, size)} /><path class="edge" d=${border(region, size, 0)} />
        ${region.length > 0 && region.length !== size && html`<text x=${x + 8} y=${y + 26}>${region.length}/${size}</text>`}
      </g>`;
  });
}

/** @param {{size: number}} props */
function Shape({ size }) {
  const { cells } = sketch();
  const middles = cells.map((cell) => corner(cell, size)).map(({ x, y }) => `${x + CELL / 2} ${y + CELL / 2}`);
  return html`
    <path class="sketched" d=${area([...new Set(cells)], size)} />
    ${kind()?.placement === "line" && sketch().phase === "drawing" && html`<polyline class="sketch-line" points=${middles.join(" ")} />`}`;
}

/**
 * Starts the selected clue's first field with a digit.
 *
 * @param {string} digit
 */
function typeIntoField(digit) {
  const field = /** @type {HTMLInputElement | null} */ (document.querySelector(".clue-form input"));
  if (sketch().phase === "drawing" && sketch().cells.length > 0) {
    finish();
  }
  if (field && sketch().phase === "shaped") {
    setParameter(field.name, digit);
    field.value = digit;
    field.focus();
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {PositionView} view
 * @returns {(() => unknown) | undefined}
 */
function commandOf(event, { board, grid }) {
  const cell = state.cursor?.cell ?? 0;
  const next = event.shiftKey && event.key !== " " ? movedCursor(event, state.cursor, board, grid.size) : null;
  if (next) {
    return () => {
      trace([cell, next.cell]);
      update({ cursor: next });
    };
  }
  if (
    event.target instanceof Element &&
    event.target.matches("button, a, summary, input") &&
    [" ", "Enter"].includes(event.key)
  ) {
    return undefined;
  }
  if (/^[\d.a-p]$/i.test(event.key)) {
    return () => /\d/.test(event.key) && typeIntoField(event.key);
  }
  return { " ": () => tap(cell), Enter: finish, Escape: startAnew, Delete: erase, Backspace: erase }[event.key];
}

/**
 * While a brush is chosen, takes the keys before the typing of givens can.
 *
 * @param {PositionView} view
 */
function useSketchKeys(view) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const plain = sketch().brush && !isTaken(event) && !isModified(event);
      const command = plain && commandOf(event, view);
      if (command) {
        event.preventDefault();
        command();
      }
    };
    document.addEventListener("keydown", onKey, true);
    return () => document.removeEventListener("keydown", onKey, true);
  }, [view]);
}

/**
 * Lies on the board of a draft: shows the shape that is being drawn, and takes the pointer and the keys that draw it.
 *
 * @param {{view: PositionView}} props
 */
export function SketchLayer({ view }) {
  const { size } = view.grid;
  const { brush } = sketch();
  const drag = useRef(/** @type {{cell: number, moved: boolean} | null} */ (null));
  useSketchKeys(view);

  /** @param {PointerEvent} event */
  const locate = ({ clientX, clientY, currentTarget }) => {
    const matrix = /** @type {SVGRectElement} */ (currentTarget).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
    const [column, row] = [x, y].map((length) => Math.min(Math.max(Math.floor(length / CELL), 0), size - 1));
    const near = Math.hypot(x - (column + 0.5) * CELL, y - (row + 0.5) * CELL) < REACH;
    return { cell: row * size + column, near };
  };
  /** @param {PointerEvent} event */
  const onPointerDown = (event) => {
    /** @type {SVGRectElement} */ (event.currentTarget).setPointerCapture(event.pointerId);
    drag.current = event.button === 0 ? { cell: locate(event).cell, moved: false } : null;
  };
  /** @param {PointerEvent} event */
  const onPointerMove = (event) => {
    const { cell, near } = locate(event);
    if (drag.current && near && cell !== drag.current.cell) {
      trace([drag.current.cell, ...wayTo(drag.current.cell, cell, size)]);
      drag.current = { cell, moved: true };
    }
  };
  const onPointerUp = () => {
    if (drag.current?.moved) {
      finish();
    } else if (drag.current) {
      tap(drag.current.cell);
    }
    drag.current = null;
  };
  return html`
    <g aria-hidden="true" class="sketch">
      ${(brush === REGIONS || isPainting(size)) && html`<${Regions} grid=${view.grid} />`}
      <${Shape} size=${size} />
      ${
        brush &&
        html`<rect class="sketch-pad" width=${size * CELL} height=${size * CELL}
          onPointerDown=${onPointerDown} onPointerMove=${onPointerMove} onPointerUp=${onPointerUp}
          onPointerCancel=${() => {
            drag.current = null;
          }} />`
      }
    </g>`;
}
