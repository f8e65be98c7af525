// Playing with one's own pencil marks, or with none: what is in view, and what the tools do.

import { masksByCell } from "../board/digits.js";
import { forgetAnalyses } from "./analyses.js";
import { isOnPaper, preferences, savePreferences, showKey } from "./preferences.js";
import { NO_FILTER, state, update } from "./store.js";

/** @import {Intent, Tool} from "../board/intents.js" */
/** @import {Action, Board, Game, Marks, Spot} from "../types.js" */
/** @import {MarksMode} from "./preferences.js" */

/** @type {Record<MarksMode, Tool[]>} */
const TOOLS = {
  automatic: ["set", "delete", "why", "corner", "color"],
  own: ["set", "centre", "corner", "delete", "why", "color"],
  none: ["set", "delete", "why", "color"],
};

export function toolsOffered() {
  return TOOLS[preferences.marks ?? "automatic"];
}

/** On paper, Step would give away the singletons that the user has chosen to find. */
export function offersStep() {
  return !isOnPaper() || preferences.showOnPaper.singletons;
}

/** @param {MarksMode} marks */
export function chooseMarks(marks) {
  savePreferences({ marks });
  update({ tool: "set", selection: [], gathering: false, filter: NO_FILTER });
  forgetAnalyses();
}

/**
 * Returns the board with no more than the user has asked to see. Without automatic marks, its candidates are their own.
 *
 * @param {Game} game
 * @returns {Board}
 */
export function boardInView({ board, grid, marks }) {
  const seen = preferences.showMistakes
    ? board
    : { ...board, clashes: [], rules: { ...board.rules, broken: [], shapes: [] } };
  if (!isOnPaper()) {
    return seen;
  }
  const own = masksByCell(preferences.marks === "own" ? [...marks.corners, ...marks.centres] : []);
  const none = board.values.map(() => 0);
  return {
    ...seen,
    candidates: board.values.map((value, cell) => (value ? 0 : (own.get(cell) ?? 0))),
    singletons: preferences[showKey(grid.size)].singletons ? board.singletons : none,
    ruledOut: none,
  };
}

/**
 * @param {Game} game
 * @returns {Marks}
 */
export function marksInView({ marks }) {
  if (preferences.marks !== "none") {
    return preferences.marks === "own" ? marks : { ...marks, centres: [] };
  }
  const bareShapes = marks.bareShapes.filter(({ text }) => text === undefined);
  return { ...marks, corners: [], centres: [], bareShapes };
}

/**
 * @param {Spot} cursor
 * @param {"extend" | "toggle"} [way] of joining the cell to those that are selected
 */
export function select(cursor, way = state.gathering ? "toggle" : undefined) {
  const before = state.selection.length > 0 || !state.cursor || state.gathering ? state.selection : [state.cursor.cell];
  const others = way ? before.filter((cell) => cell !== cursor.cell) : [];
  if (way === "toggle" && before.includes(cursor.cell) && others.length > 0) {
    update({ cursor: { cell: others[others.length - 1], digit: 0 }, selection: others, lit: [] });
  } else {
    update({ cursor, selection: way ? [...others, cursor.cell] : [], lit: [] });
  }
}

/** @param {number} cell the one that the keys are in */
export function selectedWith(cell) {
  return state.selection.includes(cell) ? state.selection : [cell];
}

/**
 * Returns what an intent does on a board without automatic marks, or null if nothing.
 *
 * @param {Intent} intent
 * @param {number[]} cells those that were selected with its cell
 * @param {Game} game
 * @returns {Action | null}
 */
export function paperMove({ tool, cell, digit }, cells, game) {
  const { values } = game.board;
  const empty = cells.filter((each) => !values[each]);
  const writes = preferences.marks === "own" && empty.length > 0;
  if (tool === "color") {
    return { kind: "color", cell, digit: 0 };
  }
  if (tool === "delete" && cells.length === 1 && values[cell]) {
    return digit === 0 || digit === values[cell] ? { kind: "erase", cell, digit: values[cell] } : null;
  }
  if (tool === "delete") {
    /** @param {Spot} mark */
    const isMeant = (mark) => empty.includes(mark.cell) && (digit === 0 || mark.digit === digit);
    const centres = game.marks.centres.filter(isMeant);
    const doomed = digit && centres.length > 0 ? centres : [...centres, ...game.marks.corners.filter(isMeant)];
    const rubbed = { cells: doomed.map((mark) => mark.cell), digit, centre: centres.length > 0 };
    return writes && doomed.length > 0 ? { kind: "pencil", ...rubbed } : null;
  }
  if (tool === "set" && cells.length === 1) {
    return digit && digit !== values[cell] ? { kind: "set", cell, digit, free: true } : null;
  }
  return writes && digit ? { kind: "pencil", cells: empty, digit, centre: tool !== "corner" } : null;
}
