// The keys that act on a board.

import { useDocumentEvent } from "../widgets/hooks.js";
import { isModified, isTaken, movedCursor, typedDigit } from "./keys.js";

/** @import {Spot} from "../types.js" */
/** @import {Tool} from "./intents.js" */

/**
 * @typedef {object} Controls
 * @property {import("./BoardDrawing.js").Scene} scene
 * @property {Tool} tool
 * @property {Spot | null} cursor
 * @property {boolean} gathers whether several cells can be selected, and marks written into them
 * @property {boolean} canAsk
 * @property {{current: SVGSVGElement | null}} svg
 * @property {ReturnType<typeof import("./pointing.js").usePointing>} pointer
 * @property {(cursor: Spot, way?: "extend") => void} onCursor
 * @property {(tool: Tool, spot: Spot | null) => void} use
 * @property {(spot: Spot, x: number, y: number) => void} openMenu
 */

/** @type {(event: KeyboardEvent, controls: Controls) => boolean} */
const isOnBoard = ({ target }, { svg }) => target === svg.current || target === document.body;

/**
 * @param {KeyboardEvent} event
 * @param {Controls} controls
 */
function actsAtPointer({ key }, { scene, cursor, canAsk, pointer, use }) {
  const pointed = pointer.current();
  if (key === "Delete" && pointed?.digit) {
    pointer.stay();
    use("delete", pointed);
  } else if (key.toLowerCase() === "w" && canAsk && !scene.blank) {
    use("why", pointed ?? cursor);
  } else {
    return false;
  }
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @param {Controls} controls
 */
function movesCursor(event, controls) {
  const { scene, cursor, gathers, svg, onCursor } = controls;
  const isSpace = event.key === " ";
  const ownsArrows = event.target instanceof Element && event.target.matches("input, [role=tab]");
  const moves = isSpace ? isOnBoard(event, controls) && !scene.blank : !ownsArrows;
  const moved = moves ? movedCursor(event, cursor, scene.board, scene.grid.size) : null;
  if (moved) {
    onCursor(moved, gathers && event.shiftKey && !isSpace ? "extend" : undefined);
    svg.current?.focus({ preventScroll: true });
  }
  return moved !== null;
}

/**
 * @param {KeyboardEvent} event
 * @param {Controls} controls
 */
function actsAtCursor(event, controls) {
  const { scene, tool, cursor, gathers, use, openMenu } = controls;
  if (!cursor || scene.blank) {
    return false;
  }
  const { key, shiftKey } = event;
  const { digit, removes } = typedDigit(event, scene.grid.size);
  const onBoard = isOnBoard(event, controls);
  if (digit) {
    use(removes ? (gathers ? "corner" : "delete") : tool, { cell: cursor.cell, digit });
  } else if (key === "Delete" || key === "Backspace") {
    use("delete", scene.board.values[cursor.cell] ? { ...cursor, digit: 0 } : cursor);
  } else if (onBoard && key === "Enter" && (cursor.digit || tool !== "set")) {
    use(tool, cursor);
  } else if (onBoard && (key === "Enter" || key === "ContextMenu" || (shiftKey && key === "F10"))) {
    const box = document.getElementById(`cell-${cursor.cell}`)?.getBoundingClientRect();
    openMenu(cursor, box?.right ?? 0, box?.top ?? 0);
  } else {
    return false;
  }
  return true;
}

/**
 * @param {KeyboardEvent} event with Ctrl or the like
 * @param {Controls} controls
 */
function writesCentre({ code, altKey }, { scene, cursor, gathers, use }) {
  const digit = gathers && !altKey ? Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) : 0;
  if (cursor && digit > 0 && digit <= scene.grid.size) {
    use("centre", { cell: cursor.cell, digit });
    return true;
  }
  return false;
}

/** @param {Controls} controls */
export function useBoardKeys(controls) {
  useDocumentEvent("keydown", (event) => {
    if (isTaken(event)) {
      return;
    }
    const modified = isModified(event);
    if (modified ? writesCentre(event, controls) : actsAtPointer(event, controls)) {
      event.preventDefault();
    } else if (!modified && (movesCursor(event, controls) || actsAtCursor(event, controls))) {
      controls.pointer.rest();
      event.preventDefault();
    }
  });
}
