// Keeps the learner's place in the course across a reload. It is this tab's own matter.
import { openCourse } from "./course.js";
import { ask, changeRoom, enter, room, writeClaim } from "./room.js";

/** @import {Exercise} from "./course.js" */

const KEY = "whydoku.study";
const VERSION = 1;

export function rememberPlace() {
  const { place, exercise, claim, earlier, pen, nudges, misses, outcome } = room;
  // An exercise that is over must not be counted again.
  const open = exercise && !outcome && { technique: exercise.technique, position: exercise.position };
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, place, open, claim, earlier, pen, nudges, misses }));
  } catch {
    // Without storage a reload leads back to the game.
  }
}

/** Returns where the learner was, unless they came by a link or a new address. */
export function formerPlace() {
  const [arrival] = performance.getEntriesByType("navigation");
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    const returning = arrival instanceof PerformanceNavigationTiming && arrival.type !== "navigate";
    return returning && kept.version === VERSION && kept.place ? kept : null;
  } catch {
    return null;
  }
}

/** @param {ReturnType<typeof formerPlace>} kept */
export async function resumeStudy(kept) {
  if (!kept || room.place) {
    return;
  }
  const { place, open, claim, earlier, pen, nudges, misses } = kept;
  if (place === "judge") {
    enter({ place, earlier, pen });
    await writeClaim(claim);
    return;
  }
  await openCourse();
  if (open && room.place === "course") {
    /** @type {Exercise | null} */
    const exercise = await ask("POST", `/course/${open.technique}/exercises`, { position: open.position });
    if (exercise) {
      changeRoom({ place, exercise, earlier, pen, nudges, misses });
      await writeClaim(exercise.bare ? "" : claim);
    }
  }
}
