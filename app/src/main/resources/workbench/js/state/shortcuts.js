// The keys beyond the board's own. None is a letter from A to P, since those are digits on large grids.

import { historyKey, isModified, isTaken, typedClue } from "../board/keys.js";
import { showFrame } from "./analyses.js";
import { travelDraft } from "./draft.js";
import { fillSingletons, goTo } from "./game.js";
import { offersStep, toolsOffered } from "./marks.js";
import { goBack, nextHint, showNeighbourStep } from "./play.js";
import { gameInView, NO_FILTER, state, update } from "./store.js";
import { backspace, eraseClue, typeClue } from "./typing.js";

export const COLOR_COUNT = 6;
const ZOOMS = [1, 1.5, 2, 3];

/**
 * @param {1 | -1} direction
 * @returns {number | undefined} the next zoom that way, if there is one
 */
export function nextZoom(direction) {
  return ZOOMS[ZOOMS.indexOf(state.zoom) + direction];
}

function escapeView() {
  if (state.why || state.shown || state.grade) {
    goBack();
  } else {
    update({
      cursor: null,
      selection: [],
      gathering: false,
      tool: "set",
      filter: NO_FILTER,
      toast: null,
    });
  }
}

/** @param {KeyboardEvent} event */
function commandOf(event) {
  const { filter, shown, game, tool, color } = state;
  const inHistory = historyKey(event);
  if (inHistory) {
    return inHistory === "step" ? offersStep() && fillSingletons : () => goTo(inHistory);
  }
  const tools = toolsOffered();
  const direction = event.shiftKey ? -1 : 1;
  /** @type {(index: number, count: number) => number} */
  const turn = (index, count) => (index + direction + count) % count;
  /** @type {Record<string, (() => unknown) | undefined>} */
  const commands = {
    t: nextHint,
    q: () => update({ filter: { ...filter, digit: turn(filter.digit, (game?.grid.size ?? 0) + 1) } }),
    v: () => update({ filter: { ...filter, bivalue: !filter.bivalue } }),
    x: () => update({ tool: tools[turn(tools.indexOf(tool), tools.length)] }),
    z: () => update({ tool: "color", color: tool === "color" ? turn(color - 1, COLOR_COUNT) + 1 : color }),
    ",": () => shown && showFrame(shown.frame - 1),
    ".": () => shown && showFrame(shown.frame + 1),
    pageup: () => showNeighbourStep(-1),
    pagedown: () => showNeighbourStep(1),
    "+": () => update({ zoom: nextZoom(1) ?? state.zoom }),
    "-": () => update({ zoom: nextZoom(-1) ?? state.zoom }),
    "?": () => update({ dialog: "help" }),
    escape: escapeView,
  };
  return isModified(event) ? undefined : commands[event.key.toLowerCase()];
}

/**
 * @param {KeyboardEvent} event
 * @param {number} size
 */
function draftCommandOf(event, size) {
  const inHistory = historyKey(event);
  if (inHistory === "undo" || inHistory === "redo") {
    return () => travelDraft(inHistory === "undo" ? -1 : 1);
  }
  const pressesButton = event.key === " " && event.target instanceof Element && event.target.matches("button, input");
  if (isModified(event) || pressesButton) {
    return undefined;
  }
  const clue = typedClue(event, size);
  return clue === null ? { Backspace: backspace, Delete: eraseClue }[event.key] : () => typeClue(clue);
}

/** @param {KeyboardEvent} event */
export function onShortcut(event) {
  const { draft } = state;
  const game = gameInView();
  const command = !isTaken(event) && (draft ? draftCommandOf(event, draft.grid.size) : game && commandOf(event));
  if (command) {
    event.preventDefault();
    command();
  }
}
