/** @import {Picture, Step} from "../types.js" */

const TONES = ["role1", "role2", "role3", "role4", "role5", "role6", "on", "off", "assumed", "conflict"];

const MAX_ARROWS = 30;

/** @type {Picture} */
export const NO_PICTURE = {
  houses: [],
  cells: [],
  candidates: [],
  placements: [],
  eliminations: [],
  arrows: [],
  outlines: [],
  legend: [],
};

/** @param {string} tone */
export function toneClass(tone) {
  return `tone-${TONES.includes(tone) ? tone : "role1"}`;
}

/**
 * Returns the state of an argument at one of its frames: that frame over all that it stands on.
 *
 * @param {Step} step
 * @param {number} index
 * @returns {Picture}
 */
export function pictureAt({ frames, picture: whole }, index) {
  /** @type {Picture[]} */
  const standing = [];
  for (let at = index; at >= 0; at = frames[at].parent) {
    standing.unshift(frames[at].picture);
  }
  const concluded = index === frames.length - 1 ? [whole] : standing;
  return {
    // Only the latest move's houses and cells are shaded, or a long net would shade the whole board.
    ...frames[index].picture,
    candidates: standing.flatMap((picture) => picture.candidates),
    placements: concluded.flatMap((picture) => picture.placements),
    eliminations: concluded.flatMap((picture) => picture.eliminations),
    arrows: standing.flatMap((picture) => picture.arrows),
    outlines: standing.flatMap((picture) => picture.outlines),
  };
}

/**
 * Strikes out the candidate that a "why" asks about, where the deciding step removes it only by placing a digit.
 *
 * @param {Picture} picture
 * @param {import("../types.js").Spot} asked
 */
export function withVerdict(picture, asked) {
  const shown = [...picture.placements, ...picture.eliminations].some(
    ({ cell, digit }) => cell === asked.cell && digit === asked.digit,
  );
  return shown ? picture : { ...picture, eliminations: [...picture.eliminations, asked] };
}

/**
 * Returns what to show of a whole step. All the links of a large net at once would hide it, so they wait for the walk.
 *
 * @param {Step} step
 * @returns {Picture}
 */
export function overviewOf({ picture, frames }) {
  if (picture.arrows.length <= MAX_ARROWS || frames.length === 0) {
    return picture;
  }
  /** @param {{tone: string}} toned */
  const isLandmark = ({ tone }) => !["on", "off", "conflict"].includes(tone);
  return {
    ...picture,
    arrows: [],
    houses: picture.houses.filter(isLandmark),
    cells: picture.cells.filter(isLandmark),
    candidates: picture.candidates.filter(isLandmark),
  };
}
