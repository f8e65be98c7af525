// The clue that is being drawn or changed. The host checks it before it enters the draft.

import { messageOf } from "../api.js";
import { cellName } from "../board/digits.js";
import { changeDraft, draftPuzzle } from "../state/draft.js";
import { check } from "../state/positions.js";
import { makeQueue } from "../state/queue.js";
import { complain, state, update } from "../state/store.js";
import { t } from "../words/words.js";
import { finished, settled, touched, withCopy } from "./placements.js";
import { paintRegion } from "./regions.js";

/** @import {StoredConstraint} from "../types.js" */

/**
 * @typedef {object} Kind
 * @property {string} id
 * @property {string} description its name
 * @property {string} rule
 * @property {import("./placements.js").Placement} placement
 * @property {{name: string, label: string, required: boolean, example: string, choices: string[]}[]} parameters
 */

/**
 * @typedef {object} Sketch
 * @property {string} brush a kind's id, {@link REGIONS}, or "" for givens
 * @property {number[]} cells
 * @property {"drawing" | "copying" | "shaped"} phase whether cells may follow, or the place of an area's copy, or nothing
 * @property {Record<string, string>} parameters
 * @property {StoredConstraint | null} original the clue of the draft that it stands for
 * @property {string} error
 */

/** No kind's id has a space. */
export const REGIONS = "jigsaw regions";

const inTurn = makeQueue(complain);

/** @returns {Sketch} */
export function sketch() {
  const { sketch: kept } = state;
  // Undo may have taken the clue away.
  return kept && (!kept.original || clues().includes(kept.original)) ? kept : blank(kept?.brush ?? "");
}

/** @type {(brush: string, parameters?: Record<string, string>) => Sketch} */
function blank(brush, parameters = {}) {
  return { brush, cells: [], phase: "drawing", parameters, original: null, error: "" };
}

/** @param {Partial<Sketch>} change */
function amend(change) {
  update({ sketch: { ...sketch(), error: "", ...change } });
}

function clues() {
  return draftPuzzle()?.constraints ?? [];
}

function size() {
  return state.draft?.grid.size ?? 0;
}

/** @param {StoredConstraint} clue */
function cellsOf({ cells }) {
  return cells.map((name) => {
    const [row, column] = (name.match(/\d+/g) ?? []).map(Number);
    return (row - 1) * size() + column - 1;
  });
}

export function kind() {
  return state.catalogue?.constraints.find(({ id }) => id === sketch().brush);
}

/** @param {string} brush */
export function chooseBrush(brush) {
  update({ sketch: blank(brush) });
  const existing = kind()?.placement === "grid" ? clues().findIndex((clue) => clue.kind === brush) : -1;
  selectClue(existing);
}

/** Starts the next clue. Choices stay, since a black dot is usually followed by another. */
export function startAnew() {
  const kept = Object.entries(sketch().parameters).filter(([name]) =>
    kind()?.parameters.some((each) => each.name === name && each.choices.length > 0),
  );
  update({ sketch: blank(sketch().brush, Object.fromEntries(kept)) });
}

/** @param {number} index of a constraint of the draft */
export function selectClue(index) {
  const original = clues()[index];
  if (original) {
    const parameters = original.parameters ?? {};
    update({ sketch: { ...blank(original.kind, parameters), cells: cellsOf(original), phase: "shaped", original } });
  }
}

/** The next shape takes the place of the selected clue's. */
export function redraw() {
  amend({ cells: [], phase: "drawing" });
}

/** @param {number[]} cells that a drag, or a key, passes */
export function trace(cells) {
  if (sketch().phase === "shaped") {
    startAnew();
  }
  const placement = kind()?.placement ?? "area";
  if (sketch().phase === "drawing" && placement !== "grid") {
    amend({ cells: cells.reduce((all, cell) => touched(placement, all, cell), sketch().cells) });
  }
}

/**
 * Selects the clue in a cell, or adds the cell to the shape, or takes it out again.
 *
 * @param {number} cell
 */
export function tap(cell) {
  const { cells, phase, brush, original } = sketch();
  const placement = kind()?.placement ?? "area";
  const idle = phase === "shaped" || (cells.length === 0 && !original);
  const here = [...clues().keys()].filter((at) => clues()[at].kind === brush && cellsOf(clues()[at]).includes(cell));
  // A tap on the selected clue goes on to the next one there, and after the last starts a new one.
  const next = here[here.findIndex((at) => clues()[at] === original) + 1];
  if (phase === "copying") {
    const both = withCopy(cells, cell, size());
    return both ? shape(both) : amend({ error: t("workshop.offGrid") });
  }
  if (idle && next !== undefined && ["cell", "area", "two-areas", "line"].includes(placement)) {
    return selectClue(next);
  }
  if (!idle && (placement === "line" ? cells.at(-1) === cell : cells.includes(cell))) {
    return amend({ cells: cells.toSpliced(cells.lastIndexOf(cell), 1) });
  }
  trace([cell]);
  return settled(placement, sketch().cells, size()) ? finish() : undefined;
}

/** Ends the shape. */
export function finish() {
  const { brush, cells, phase } = sketch();
  const placement = kind()?.placement;
  if (brush === REGIONS && state.draft && cells.length > 0) {
    paintRegion(state.draft.grid, cells);
    startAnew();
  } else if (placement === "two-areas" && phase === "drawing" && cells.length > 0) {
    amend({ cells: finished(placement, cells, size()), phase: "copying" });
  } else if (placement && phase === "drawing" && (cells.length > 0 || placement === "grid")) {
    shape(finished(placement, cells, size()));
  }
}

/** @param {number[]} cells */
function shape(cells) {
  const same = clues().findIndex((clue) => clue.kind === sketch().brush && `${cellsOf(clue)}` === `${cells}`);
  if (same >= 0) {
    selectClue(same);
  } else {
    amend({ cells, phase: "shaped" });
    submit();
  }
}

/** @type {(name: string, value: string) => void} */
export function setParameter(name, value) {
  amend({ parameters: { ...sketch().parameters, [name]: value } });
}

/** The clue that each shape has become. A sum may be typed before the host has answered for its cage. */
const entered = /** @type {WeakMap<number[], StoredConstraint>} */ (new WeakMap());

/** Puts the sketch into the draft, once it has a shape and all that its kind requires. */
export function submit() {
  const { brush, cells, phase, parameters, original } = sketch();
  if (phase !== "shaped" || kind()?.parameters.some(({ name, required }) => required && !parameters[name]?.trim())) {
    return;
  }
  const stated = Object.fromEntries(Object.entries(parameters).filter(([, value]) => value.trim()));
  const clue = { kind: brush, cells: cells.map((cell) => cellName(cell, size())), parameters: stated };
  inTurn(async () => {
    const replaced = entered.get(cells) ?? original;
    const withClue = () => {
      const at = replaced ? clues().indexOf(replaced) : -1;
      return { givens: "", ...draftPuzzle(), constraints: at < 0 ? [...clues(), clue] : clues().with(at, clue) };
    };
    try {
      if (JSON.stringify(clue) !== JSON.stringify(replaced)) {
        await check(withClue());
        changeDraft(withClue());
        entered.set(cells, clue);
        update(state.sketch?.cells === cells ? { sketch: { ...state.sketch, original: clue } } : {});
      }
    } catch (error) {
      return sketch().cells === cells ? amend({ error: messageOf(error) }) : complain(error);
    }
  });
}

/** Takes the selected clue out of the draft, or drops the shape. */
export function erase() {
  const { original, cells } = sketch();
  startAnew();
  inTurn(async () => {
    const [puzzle, erased] = [draftPuzzle(), entered.get(cells) ?? original];
    if (puzzle && erased) {
      changeDraft({ ...puzzle, constraints: clues().filter((clue) => clue !== erased) });
    }
  });
}
