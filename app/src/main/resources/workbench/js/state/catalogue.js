import { call } from "../api.js";
import { forgetAnalyses } from "./analyses.js";
import { makeQueue } from "./queue.js";
import { complain, state, update } from "./store.js";

export const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "very-hard", "extreme"]);

const inTurn = makeQueue(complain);

export function loadCatalogue() {
  return inTurn(async () => update({ catalogue: await call("GET", "/catalogue") }));
}

/**
 * Changes the techniques or the plugins. Analyses made with the old ones are dropped.
 *
 * @param {string} method
 * @param {string} path
 * @param {object} request
 */
export function changeCatalogue(method, path, request) {
  return inTurn(async () => {
    update({ catalogue: await call(method, path, request) });
    forgetAnalyses(true);
  });
}

/** @param {string} id */
export function techniqueName(id) {
  return state.catalogue?.techniques.find((technique) => technique.id === id)?.name ?? id;
}
