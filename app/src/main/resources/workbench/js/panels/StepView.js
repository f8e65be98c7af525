import { html } from "/assets/vendor/preact.js";
import { PictureKey } from "../board/PictureKey.js";
import { pictureAt } from "../board/picture.js";
import { state } from "../state/store.js";
import { CellText } from "../widgets/CellText.js";
import { t } from "../words/words.js";
import { StepNotes } from "./Notes.js";
import { Walk } from "./Walk.js";

/** @import {Level, Step} from "../types.js" */

/** @param {{level: Level}} props */
export function LevelBadge({ level }) {
  return html`<span class="badge level-${level}">${t(`level.${level}`)}</span>`;
}

/**
 * A step in words. Its children are the buttons that act on it.
 *
 * @param {{step: Step, frame: number, children: unknown}} props
 */
export function StepView({ step, frame, children }) {
  return html`
    <article class="step-view">
      <header><h3>${step.name}</h3>${step.deduction && html`<${LevelBadge} level=${step.level} />`}</header>
      <p class="explanation" aria-live="polite"><${CellText} text=${step.explanation} /></p>
      ${step.unlocks > 0 && !step.single && html`<p class="muted">${t(step.finishes ? "steps.finishes" : "steps.unlocks", { count: step.unlocks })}</p>`}
      ${step.finishesWithBasics && !step.finishes && !step.single && html`<p class="muted">${t("steps.finishesWithBasics")}</p>`}
      <${PictureKey} picture=${pictureAt(step, frame, state.shown?.wholeCase)} />
      ${children}
      ${step.frames.length > 0 && html`<${Walk} step=${step} frame=${frame} />`}
      ${step.notation && html`<p class="notation"><${CellText} text=${step.notation} /></p>`}
      ${
        step.about &&
        html`
          <section class="about">
            <h4>${t("stepView.about", { name: step.name })}</h4>
            <p>${step.about}</p>
          </section>`
      }
      <${StepNotes} key=${step.key} game=${state.game} stepKey=${step.key} />
      ${step.deduction && html`<p class="credit">${t("stepView.credit", { plugin: step.plugin })}</p>`}
    </article>`;
}
