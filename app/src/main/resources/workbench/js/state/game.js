// The open game: moves, the history, and keeping in step with other tabs.

import { call, isOffline } from "../api.js";
import { t } from "../words/words.js";
import { forgetAnalyses, withJob } from "./analyses.js";
import { makeQueue } from "./queue.js";
import { complain, NO_FILTER, state, tell, update } from "./store.js";

/** @import {Action, Game, GameList} from "../types.js" */

const inTurn = makeQueue(complain);
const otherTabs = new BroadcastChannel("whydoku.games");
otherTabs.onmessage = (/** @type {MessageEvent} */ { data: id }) => id === state.game?.id && refreshGame();

/** @param {Game} game */
export function showGame(game) {
  const before = state.game;
  if (game.id !== before?.id) {
    const atTrace = game.hasTrace && game.node === game.firstNode;
    update({ cursor: state.draft && state.cursor, selection: [], zoom: 1, filter: NO_FILTER });
    update({ pathKind: atTrace ? "saved" : "path", tab: atTrace ? "path" : "hint" });
    update({ stepFilter: { ...state.stepFilter, technique: "", search: "" } });
    history.replaceState(history.state, "", `#game=${game.id}`);
  }
  update({ game });
  if (game.id !== before?.id || game.positionNode !== before.positionNode) {
    forgetAnalyses(game.id !== before?.id);
  }
  document.title = game.title ? `${game.title} · Whydoku` : "Whydoku";
}

/** Leaves the page without a game, at the start screen. */
export function showNoGame() {
  update({ game: null, atStart: true });
  forgetAnalyses(true);
  history.replaceState(history.state, "", location.pathname);
  document.title = "Whydoku";
}

/**
 * Sends a change of any game in its turn, and shows the result if that game is open.
 *
 * @param {string | undefined} id
 * @param {() => Promise<Game | null> | null} send null if there is nothing to do
 */
export function changeGame(id, send) {
  return inTurn(async () => {
    const changed = await send();
    if (changed) {
      otherTabs.postMessage(id);
      if (state.game?.id === id) {
        showGame(changed);
      }
    }
  });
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
  return changeGame(id, () => {
    const body = state.game && state.game.id === id && request(state.game);
    return body ? call(method, `/games/${id}${path}`, body) : null;
  });
}

/** @param {(game: Game) => Action | null} choose is given the game as the earlier changes have left it */
export function act(choose) {
  return change("POST", "/actions", (game) => {
    const action = choose(game);
    return action && { ...action, node: game.node };
  });
}

/** Fills every singleton, as one action. */
export function fillSingletons() {
  return act(({ board }) => {
    if (board.singletons.some(Boolean)) {
      return { kind: "singletons" };
    }
    if (board.status !== "solved") {
      tell({ text: t("step.none") });
    }
    return null;
  });
}

/**
 * Plays a step of an analysis, and on a path all steps before it.
 *
 * @param {import("./store.js").StepSlot} slot
 * @param {number} step 0 goes to the position that the steps start from
 */
export function applySteps(slot, step) {
  const { game } = state;
  return changeGame(game?.id, () =>
    // After a second click, the first has moved on already.
    state.game?.id === game?.id && state.game?.positionNode === game?.positionNode
      ? withJob(slot, (job) =>
          call("POST", `/games/${game?.id}/actions`, { kind: "steps", node: state.game?.node, job, step }),
        )
      : null,
  );
}

/** @param {number | "undo" | "redo"} where */
export function goTo(where) {
  return change("PATCH", "", (game) => {
    const node = typeof where === "number" ? where : game[where];
    return node === null ? null : { node };
  });
}

/** Goes back to the last position that can be solved, or says why it does not. */
export async function rewindToMistake() {
  await settled();
  const { game } = state;
  /** @type {import("../types.js").Mistakes} */
  const { rewind, position } = await call("GET", `/games/${game?.id}/mistakes?node=${game?.node}`);
  if (rewind === null) {
    tell({ text: t(`mistake.${position}`) });
  } else if (await goTo(rewind)) {
    tell({ text: t("mistake.rewound") });
  }
}

/**
 * @param {number} node
 * @param {string} name empty to remove the checkpoint
 */
export function nameCheckpoint(node, name) {
  return change("PUT", `/checkpoints/${node}`, () => ({ name }));
}

/** Waits until every change that was asked for has been made. */
export function settled() {
  return inTurn(async () => {});
}

/**
 * Lists saved games, the latest first, and shows what the host has to say of damaged ones.
 *
 * @param {{search?: string, offset?: number, limit: number}} wish
 * @returns {Promise<GameList>}
 */
export async function listGames({ search = "", offset = 0, limit }) {
  const list = await call("GET", `/games?${new URLSearchParams({ search, offset: `${offset}`, limit: `${limit}` })}`);
  update({ warnings: [...new Set([...state.warnings, ...list.warnings])] });
  return list;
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
      if (!isOffline(error)) {
        throw error;
      }
    }
  });
}
