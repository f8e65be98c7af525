import { useRef, useState } from "/assets/vendor/preact.js";

/** @import {Spot} from "../types.js" */

const NUDGE_PIXELS = 16;
const TREMOR_PIXELS = 5;

/**
 * What the mouse points at. Once keys are used, a hand that rests on the mouse must not change that, so it can be held
 * until the mouse has really moved.
 */
export function usePointing() {
  const mouse = useRef({ spot: /** @type {Spot | null} */ (null), x: 0, y: 0, slack: 0 });
  const [hover, setHover] = useState(/** @type {Spot | null} */ (null));
  /** @param {Spot | null} spot */
  const point = (spot) => {
    if (spot?.cell !== mouse.current.spot?.cell || spot?.digit !== mouse.current.spot?.digit) {
      mouse.current.spot = spot;
      setHover(spot);
    }
  };
  /** @type {(spot: Spot | null, pixels: number) => void} */
  const hold = (spot, pixels) => {
    mouse.current.slack = pixels;
    point(spot);
  };
  return {
    hover,
    current: () => mouse.current.spot,
    /** @type {(event: PointerEvent, spot: Spot | null) => void} */
    move: ({ clientX: x, clientY: y }, spot) => {
      if (Math.hypot(x - mouse.current.x, y - mouse.current.y) >= mouse.current.slack) {
        Object.assign(mouse.current, { x, y, slack: 0 });
        point(spot);
      }
    },
    /** Points at nothing, since the user means the selected cell. */
    rest: () => hold(null, NUDGE_PIXELS),
    /** Keeps to the candidate, although another may slide into its place. */
    stay: () => hold(mouse.current.spot, TREMOR_PIXELS),
    leave: () => hold(null, 0),
  };
}
