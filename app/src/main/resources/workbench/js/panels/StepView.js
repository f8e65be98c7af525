import { html } from "/assets/vendor/preact.js";
import { PictureKey } from "../board/PictureKey.js";
import { pictureAt } from "../board/picture.js";
import { showFrame } from "../state/analyses.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { CellText } from "../widgets/CellText.js";
import { useCurrentInView } from "../widgets/hooks.js";
import { t } from "../words/words.js";
import { StepNotes } from "./Notes.js";

/** @import {Level, Step} from "../types.js" */

const MAX_INDENT = 8;

/** @param {{level: Level}} props */
export function LevelBadge({ level }) {
  return html`<span class="badge level-${level}">${t(`level.${level}`)}</span>`;
}

/** @param {{step: Step, frame: number}} props */
function Walk({ step, frame }) {
  const { frames } = step;
  const { held } = step.picture;
  const list = useCurrentInView(frame, true);
  return html`
    <section class="walk">
      <header>
        <h4>${t("walk.title")}</h4>
        <span class="muted">${frame < 0 ? t("walk.count", { count: frames.length }) : `${frame + 1} / ${frames.length}`}</span>
        ${frame >= 0 && html`<${Button} label=${t("walk.whole")} look="quiet" onClick=${() => showFrame(-1)} />`}
        <${Button} label=${t("walk.previous")} icon="left" look="bare" disabled=${frame < 0} onClick=${() => showFrame(frame - 1)} />
        <${Button} label=${t("walk.next")} icon="right" look="bare ${frame < 0 ? "inviting" : ""}" disabled=${frame === frames.length - 1}
          onClick=${() => showFrame(frame + 1)} />
      </header>
      ${held && frame < 0 && html`<p class="credit">${t("walk.held")}</p>`}
      <ol ref=${list}>
        ${frames.map(
          ({ text, depth }, index) => html`
            <li style=${{ "--depth": Math.min(depth, MAX_INDENT) }}>
              <button class="row" aria-current=${String(index === frame)} onClick=${() => showFrame(index)}>
                <span><${CellText} text=${text} /></span>
              </button>
            </li>`,
        )}
      </ol>
    </section>`;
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
      <${PictureKey} picture=${frame < 0 ? step.picture : pictureAt(step, frame)} />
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
