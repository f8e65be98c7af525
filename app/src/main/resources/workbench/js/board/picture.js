/** @import {Frame, Picture} from "../types.js" */

const TONES = ["role1", "role2", "role3", "role4", "role5", "role6", "on", "off", "assumed", "conflict"];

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
 * @param {Frame[]} frames
 * @param {number} index
 * @returns {Picture}
 */
export function pictureAt(frames, index) {
  /** @type {Picture[]} */
  const standing = [];
  for (let at = index; at >= 0; at = frames[at].parent) {
    standing.unshift(frames[at].picture);
  }
  return {
    // Only the latest move's houses and cells are shaded, or a long net would shade the whole board.
    ...frames[index].picture,
    candidates: standing.flatMap((picture) => picture.candidates),
    placements: standing.flatMap((picture) => picture.placements),
    eliminations: standing.flatMap((picture) => picture.eliminations),
    arrows: standing.flatMap((picture) => picture.arrows),
    outlines: standing.flatMap((picture) => picture.outlines),
  };
}
