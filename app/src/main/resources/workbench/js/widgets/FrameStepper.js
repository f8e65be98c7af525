import { html } from "/assets/vendor/preact.js";
import { t } from "../words/words.js";
import { Button } from "./Button.js";

/**
 * Says where the walk through a proof stands.
 *
 * @param {number} frame -1 before it has begun
 * @param {number} count
 */
export function placeInWalk(frame, count) {
  return frame < 0 ? t("walk.count", { count }) : `${frame + 1} / ${count}`;
}

/** @param {{frame: number, count: number, onStep: (frame: number) => void}} props */
export function FrameStepper({ frame, count, onStep }) {
  return html`
    <${Button} label=${t("walk.previous")} icon="left" look="bare" disabled=${frame < 0} onClick=${() => onStep(frame - 1)} />
    <${Button} label=${t("walk.next")} icon="right" look="bare ${frame < 0 ? "inviting" : ""}" disabled=${frame === count - 1}
      onClick=${() => onStep(frame + 1)} />`;
}
