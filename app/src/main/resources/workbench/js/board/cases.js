// The frames of a walk as a tree. A case is a frame that supposes something, with the deeper ones after it.

/** @import {Frame} from "../types.js" */

/**
 * Returns the last frame of the case that a frame opens, or that frame itself if it opens none.
 *
 * @param {Frame[]} frames
 * @param {number} index
 */
export function lastOf(frames, index) {
  let last = index;
  while (frames[last + 1]?.depth > frames[index].depth) {
    last++;
  }
  return last;
}

/**
 * Returns the frames that stand directly in a case, or with -1 in the proof itself.
 *
 * @param {Frame[]} frames
 * @param {number} opening
 */
export function within(frames, opening) {
  const end = opening < 0 ? frames.length - 1 : lastOf(frames, opening);
  const direct = [];
  for (let index = opening + 1; index <= end; index = lastOf(frames, index) + 1) {
    direct.push(index);
  }
  return direct;
}

/**
 * Returns the frame whose picture shows a case: its last, or in a long net the last of its first stage.
 *
 * @param {Frame[]} frames
 * @param {number} opening
 */
export function endingOf(frames, opening) {
  if (!frames[opening].opensStage) {
    return within(frames, opening).at(-1) ?? opening;
  }
  const next = frames.findIndex(({ opensStage }, index) => opensStage && index > opening);
  return (next < 0 ? frames.length : next) - 1;
}
