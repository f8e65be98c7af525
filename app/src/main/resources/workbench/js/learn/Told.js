import { html, useLayoutEffect, useRef } from "/assets/vendor/preact.js";
import { PictureKey } from "../board/PictureKey.js";
import { pictureAt } from "../board/picture.js";
import { CellText } from "../widgets/CellText.js";
import { FrameStepper, placeInWalk } from "../widgets/FrameStepper.js";
import { t } from "../words/words.js";
import { changeRoom, room } from "./room.js";

/** @import {Grid, Step} from "../types.js" */

/**
 * What the judge says, or why it could not read the claim. It is brought into view, since on a phone it may be below.
 *
 * @param {{grid: Grid}} props
 */
export function Verdict({ grid }) {
  const { ruling, error } = room;
  const notice = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void notice.current?.scrollIntoView({ block: "nearest" }), [ruling, error]);
  if (error || !ruling) {
    return error && html`<p class="notice bad verdict" role="alert" ref=${notice}>${error}</p>`;
  }
  const grade = ruling.grade ?? (ruling.valid ? "holds" : "wrong");
  const look = { right: "good", holds: "good", wrong: "bad", fruitless: "", unexplained: "", other: "" }[grade];
  // The reason for a true fact is what an exercise asks for, or what its step goes on to tell.
  const silent = grade === "unexplained" || (grade === "right" && room.exercise?.form === "fact");
  const said = !silent && html`<${CellText} text=${ruling.explanation} grid=${grid} />`;
  return html`
    <p class="notice verdict ${look}" role="status" ref=${notice}><span><strong>${t(`grade.${grade}`)}</strong> ${said}</span></p>`;
}

/**
 * The step on the board, in words and link by link.
 *
 * @param {{step: Step, grid: Grid}} props
 */
export function Told({ step, grid }) {
  const { frame, ruling, exercise } = room;
  const { frames } = step;
  const inVerdict =
    ruling && exercise?.form !== "fact" && (frames.length > 0 || ruling.explanation.includes(step.explanation));
  const text = frame >= 0 ? frames[frame].text : !inVerdict && step.explanation;
  return html`
    <article class="step-view">
      ${
        frames.length > 0 &&
        html`
          <div class="actions walker">
            <span class="muted">${t("walk.title")}: ${placeInWalk(frame, frames.length)}</span>
            <${FrameStepper} frame=${frame} count=${frames.length} onStep=${(/** @type {number} */ to) => changeRoom({ frame: to })} />
          </div>`
      }
      ${text && html`<p class="explanation" aria-live="polite"><${CellText} text=${text} grid=${grid} /></p>`}
      <${PictureKey} picture=${pictureAt(step, frame)} />
      ${step.notation && html`<p class="notation"><${CellText} text=${step.notation} grid=${grid} /></p>`}
    </article>`;
}
