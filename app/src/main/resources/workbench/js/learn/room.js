// The study room, which takes the game's place on the page: the claim that the user is making, and what the judge says.
import { call, messageOf } from "../api.js";
import { has } from "../board/digits.js";
import { changeGame } from "../state/game.js";
import { state, update } from "../state/store.js";
import { withPick } from "./claim.js";

/** @import {Picture, PositionView, Spot, Step} from "../types.js" */
/** @import {Form, Pen} from "./claim.js" */
/** @import {Course, Exercise} from "./course.js" */

/**
 * @typedef {object} Ruling
 * @property {boolean} valid
 * @property {string} explanation
 * @property {Step | null} step
 * @property {Picture} picture
 * @property {"right" | "wrong" | "fruitless" | "unexplained" | "other" | null} grade in an exercise
 */

/**
 * @typedef {object} Room
 * @property {"judge" | "course" | "lesson" | "exercise" | null} place
 * @property {Pen} pen
 * @property {string} claim
 * @property {string[]} earlier the claim before each change but typing
 * @property {Spot | null} cursor
 * @property {Picture | null} sketch
 * @property {Ruling | null} ruling
 * @property {Step | null} shown the step that is drawn and told
 * @property {number} frame of its walk; -1 for all of it
 * @property {boolean} busy
 * @property {string} error
 * @property {Course | null} course
 * @property {Exercise | null} exercise
 * @property {number} nudges how many have been given
 * @property {number} misses
 * @property {"clean" | "helped" | "failed" | null} outcome
 */

const NO_CLAIM = { claim: "", earlier: [], sketch: null, ruling: null, shown: null, frame: -1, error: "" };

/** @type {Room} */
export const room = {
  ...NO_CLAIM,
  place: null,
  pen: { form: "chain", holds: true, aside: false },
  cursor: null,
  busy: false,
  course: null,
  exercise: null,
  nudges: 0,
  misses: 0,
  outcome: null,
};

let latestRequest = 0;

/** @param {Partial<Room>} change */
export function changeRoom(change) {
  Object.assign(room, change);
  update({ lit: [] });
}

/**
 * Goes to another place, and drops the answers that are still on their way.
 *
 * @param {Partial<Room>} change
 */
export function enter(change) {
  latestRequest++;
  changeRoom({ ...NO_CLAIM, busy: false, ...change });
  scrollTo(0, 0);
}

export function openJudge() {
  enter({ place: "judge", exercise: null, cursor: state.cursor });
}

export function leaveRoom() {
  enter({ place: null });
}

/**
 * Asks the host, and gives its answer; null if it refuses, or something else was asked meanwhile.
 *
 * @param {string} method
 * @param {string} path
 * @param {object} [request]
 */
export async function ask(method, path, request) {
  const mine = ++latestRequest;
  changeRoom({ busy: true, error: "" });
  const { answer, error } = await call(method, path, request).then(
    (value) => ({ answer: value, error: "" }),
    (refusal) => ({ answer: null, error: messageOf(refusal) }),
  );
  if (mine !== latestRequest) {
    return null;
  }
  changeRoom({ busy: false, error });
  return answer;
}

/** @returns {PositionView | null} */
export function studied() {
  return room.place === "judge" ? state.game : room.exercise;
}

/** @param {string} claim */
export async function writeClaim(claim) {
  const mine = ++latestRequest;
  changeRoom({ claim, ruling: null, shown: null, frame: -1, error: "", busy: false });
  // Half a claim cannot be read, which is no error until it is checked.
  const sketch = claim.trim()
    ? await call("POST", "/sketches", { position: studied()?.position, claim }).catch(() => room.sketch)
    : null;
  if (mine === latestRequest) {
    changeRoom({ sketch });
  }
}

/** @param {string} claim takes the place of one that can be taken back to */
export function replaceClaim(claim) {
  if (claim !== room.claim) {
    changeRoom({ earlier: [...room.earlier, room.claim] });
  }
  writeClaim(claim);
}

/** @param {Spot} spot */
export function pick(spot) {
  const { claim, pen } = room;
  const view = studied();
  const isThere = view && (pen.form === "cells" || has(view.board.candidates[spot.cell], spot.digit));
  const longer = isThere ? withPick(claim, pen, spot, view.grid) : claim;
  if (longer !== claim) {
    changeRoom({ pen: { ...pen, aside: false } });
    replaceClaim(longer);
  }
}

export function takeBackPick() {
  const claim = room.earlier.at(-1) ?? "";
  changeRoom({ earlier: room.earlier.slice(0, -1) });
  writeClaim(claim);
}

/** @param {Form} form */
export function chooseForm(form) {
  if (form !== room.pen.form) {
    changeRoom({ pen: { form, holds: true, aside: false } });
    replaceClaim("");
  }
}

/** @returns {Promise<Ruling | null>} */
export async function submitClaim() {
  const { claim, exercise } = room;
  /** @type {Ruling | null} */
  const ruling = await ask("POST", "/rulings", { position: studied()?.position, claim, exercise: exercise?.technique });
  if (ruling) {
    const holds = exercise ? ruling.grade === "right" : ruling.valid;
    changeRoom({ ruling, sketch: ruling.picture, shown: holds ? ruling.step : null, frame: -1 });
  }
  return ruling;
}

/** Plays what follows from the claim as the user's own step, and returns to the game. */
export async function applyClaim() {
  const { game } = state;
  const { claim } = room;
  changeRoom({ busy: true });
  const applied = await changeGame(game?.id, () =>
    call("POST", `/games/${game?.id}/own-steps`, { node: game?.node, claim }),
  );
  if (applied) {
    leaveRoom();
  } else {
    changeRoom({ busy: false });
  }
}
