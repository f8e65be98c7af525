// The course: its list of lessons, and the way through a lesson and its exercises.
import { call } from "../api.js";
import { cellName, symbol } from "../board/digits.js";
import { complain } from "../state/store.js";
import { ask, changeRoom, enter, pick, room, submitClaim } from "./room.js";

/** @import {PositionView, Spot, Step} from "../types.js" */

/** @typedef {{id: string, name: string, solved: number, passed: boolean, due: boolean}} Lesson */

/**
 * @typedef {object} Course
 * @property {{id: string, lessons: Lesson[]}[]} chapters
 * @property {number} toPass how many exercises finish a lesson
 * @property {string | null} next
 * @property {string[]} warnings
 */

/**
 * @typedef {object} Task
 * @property {string} technique
 * @property {import("./claim.js").Form} form
 * @property {boolean} bare whether it is solved without pencil marks
 * @property {Step} step one answer
 * @property {{text: string, cells: number[]}[]} nudges
 */

/** @typedef {PositionView & Task} Exercise */

/** @param {string | null | undefined} id */
export function lessonOf(id) {
  return room.course?.chapters.flatMap(({ lessons }) => lessons).find((lesson) => lesson.id === id);
}

export async function openCourse() {
  enter({ place: "course", exercise: null });
  changeRoom({ course: (await ask("GET", "/course")) ?? room.course });
}

/**
 * @param {"lesson" | "exercise"} place
 * @param {string} technique
 */
export async function begin(place, technique) {
  enter({ place, exercise: null, cursor: null, nudges: 0, misses: 0, outcome: null });
  /** @type {Exercise | null} */
  const exercise = await ask("POST", `/course/${technique}/exercises`, {});
  if (exercise) {
    changeRoom({ exercise, pen: { form: exercise.form, holds: true, aside: false } });
  }
}

/**
 * A technique that comes back goes straight to an exercise.
 *
 * @param {Lesson} lesson
 */
export function take({ id, due, solved }) {
  return begin(due || solved > 0 ? "exercise" : "lesson", id);
}

/** Fetches the words of what is open again, in the language that is now chosen. */
export async function retell() {
  const { place, exercise, ruling } = room;
  // These pass by `ask`, which would drop the answer that the learner is waiting for.
  const [course, told] = await Promise.all([
    place === "judge" ? room.course : call("GET", "/course"),
    exercise && call("POST", `/course/${exercise.technique}/exercises`, { position: exercise.position }),
  ]);
  changeRoom({ course });
  if (exercise && exercise === room.exercise) {
    // The learner's own step stays: it may be walked to a frame that the model answer lacks.
    changeRoom({ exercise: told, shown: room.shown === exercise.step ? told.step : room.shown });
  }
  if (ruling && ruling === room.ruling) {
    await submitClaim();
  }
}

/** @param {"clean" | "helped" | "failed"} outcome */
async function finish(outcome) {
  const technique = room.exercise?.technique;
  changeRoom({ outcome, cursor: null });
  await call("POST", `/course/${technique}/results`, { outcome }).then((course) => changeRoom({ course }), complain);
}

export async function answer() {
  const ruling = await submitClaim();
  if (ruling?.grade === "right") {
    await finish(room.nudges + room.misses === 0 ? "clean" : "helped");
  } else if (ruling?.grade === "wrong") {
    changeRoom({ misses: room.misses + 1 });
  }
}

/**
 * Without pencil marks, entering a digit is the whole answer.
 *
 * @param {Spot} spot
 */
export function pickInExercise(spot) {
  const { exercise, outcome } = room;
  if (!exercise || outcome) {
    return;
  }
  if (!exercise.bare) {
    pick(spot);
  } else if (spot.digit && !exercise.board.values[spot.cell]) {
    changeRoom({ claim: `${cellName(spot.cell, exercise.grid.size)}=${symbol(spot.digit)}` });
    answer();
  }
}

export function nudge() {
  changeRoom({ nudges: room.nudges + 1, ruling: null });
}

export function giveUp() {
  enter({ shown: room.exercise?.step });
  return finish("failed");
}
