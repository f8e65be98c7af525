// The open game: moves, the history, and keeping in step with other tabs.

import { ApiError, call } from "../api.js";
import { t } from "../words/words.js";
import { forgetAnalyses } from "./analyses.js";
import { makeQueue } from "./queue.js";
import { complain, state, tell, update } from "./store.js";

/** @import {Action, Game, GameList} from "../types.js" */

const inTurn = makeQueue(complain);
const otherTabs = new BroadcastChannel("whydoku.games");
otherTabs.onmessage = (/** @type {MessageEvent} */ { data: id }) => id === state.game?.id && refreshGame();

/** @param {Game} game */
export function showGame(game) {
  const before = state.game;
  if (game.id !== before?.id) {
    update({ draft: null, cursor: null, zoom: 1, filter: { digit: 0, bivalue: false }, pathKind: "path", tab: "hint" });
    history.replaceState(null, "", `#game=${game.id}`);
  }
  update({ game });
  if (game.id !== before?.id || game.positionNode !== before.positionNode) {
    forgetAnalyses(game.id !== before?.id);
  }
  document.title = game.title ? `${game.title} · Whydoku` : "Whydoku";
}

/**
 * Changes the open game, after all changes that were asked for earlier.
 *
 * @param {string} method
 * @param {string} path below the game's own
 * @param {(game: Game) => object | null} request null if there is nothing to do
 */
function change(method, path, request) {
  const id = state.game?.id;
  return inTurn(async () => {
    const body = state.game && state.game.id === id && request(state.game);
    if (body) {
      const changed = await call(method, `/games/${id}${path}`, body);
      otherTabs.postMessage(id);
      if (state.game?.id === id) {
        showGame(changed);
      }
    }
  });
}

/** @param {Action} action */
export function act(action) {
  return change("POST", "/actions", ({ node }) => ({ ...action, node }));
}

/** Fills every singleton, as one action. */
export function fillSingletons() {
  return change("POST", "/actions", ({ node, board }) => {
    if (board.singletons.some(Boolean)) {
      return { kind: "singletons", node };
    }
    tell({ text: t("step.none") });
    return null;
  });
}

/**
 * Plays a step of an analysis, and on a path all steps before it.
 *
 * @param {string} job
 * @param {number} step 0 for none
 */
export function applySteps(job, step) {
  return change("POST", "/actions", ({ node }) => (step ? { kind: "steps", node, job, step } : null));
}

/** @param {number | "undo" | "redo"} where */
export function goTo(where) {
  return change("PATCH", "", (game) => {
    const node = typeof where === "number" ? where : game[where];
    return node === null ? null : { node };
  });
}

/** Goes back to just before the first mistake, or says that there is none. */
export async function rewindToMistake() {
  const { game } = state;
  /** @type {import("../types.js").Mistakes} */
  const mistakes = await call("GET", `/games/${game?.id}/mistakes?node=${game?.node}`);
  if (mistakes.rewind !== null) {
    await goTo(mistakes.rewind);
  }
  tell({ text: t(mistakes.rewind === null ? "mistake.none" : "mistake.rewound") });
}

/** @param {{title?: string, note?: string}} words */
export function describeGame(words) {
  return change("PATCH", "", () => words);
}

/**
 * @param {number} node
 * @param {string} name empty to remove the checkpoint
 */
export function nameCheckpoint(node, name) {
  return change("PUT", `/checkpoints/${node}`, () => ({ name }));
}

/**
 * @param {string} key the step's
 * @param {string} text
 */
export function writeNote(key, text) {
  return change("PUT", "/notes", () => ({ key, text }));
}

/** Waits until every change that was asked for has been made. */
export function settled() {
  return inTurn(async () => {});
}

/** @param {object} source a position or a trace, with an optional title */
export async function startGame(source) {
  /** @type {Game} */
  const game = await call("POST", "/games", source);
  showGame(game);
  update({ dialog: null, ...(game.hasTrace ? { tab: "path", pathKind: "saved" } : {}) });
}

/** @param {string} id */
export async function openGame(id) {
  showGame(await call("GET", `/games/${encodeURIComponent(id)}`));
}

/** Lists the saved games, and shows what the host has to say of damaged ones. */
export async function listGames() {
  /** @type {GameList} */
  const { games, warnings } = await call("GET", "/games");
  update({ warnings: [...new Set([...state.warnings, ...warnings])] });
  return games;
}

/** Fetches what another tab or host has changed. */
export function refreshGame() {
  return inTurn(async () => {
    const id = state.game?.id;
    try {
      const game = id && (await call("GET", `/games/${id}`));
      if (game && state.game?.id === id) {
        showGame(game);
      }
    } catch (error) {
      // A host that is away is reported by the next move, not by merely returning to the tab.
      if (!(error instanceof ApiError && error.status === 0)) {
        throw error;
      }
    }
  });
}
