import { html } from "/assets/vendor/preact.js";
import { showNoStep, showStep, switchTo } from "../state/analyses.js";
import { techniqueName } from "../state/catalogue.js";
import { applyShown } from "../state/play.js";
import { chosenTechnique, matchingSteps } from "../state/stepFilter.js";
import { state, update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { useCurrentInView, withText } from "../widgets/hooks.js";
import { t } from "../words/words.js";
import { AnalysisStatus, useAnalysis } from "./Analysis.js";
import { StepRow } from "./StepList.js";
import { StepView } from "./StepView.js";

const MAX_ROWS = 300;

async function applyAndSolve() {
  if (await applyShown()) {
    switchTo({ tab: "path", pathKind: "path" });
  }
}

/**
 * Changes the list, and sees to it that the step on the board is one of it.
 *
 * @param {Partial<import("../state/stepFilter.js").StepFilter>} change
 */
function filterBy(change) {
  update({ stepFilter: { ...state.stepFilter, ...change } });
  const matches = matchingSteps();
  const staying = matches.find(({ number }) => number === state.shown?.step.number);
  if (!staying) {
    showNoStep();
  }
  if (matches.length > 0) {
    showStep("steps", (staying ?? matches[0]).number);
  }
}

export function StepsPanel() {
  const { shown } = state;
  const { search, byProgress } = state.stepFilter;
  const steps = useAnalysis("steps")?.steps ?? [];
  const list = useCurrentInView(shown?.step.number);
  if (steps.length === 0) {
    return html`<${AnalysisStatus} slot="steps" />`;
  }
  const techniques = new Set(steps.map((step) => step.technique));
  const technique = chosenTechnique();
  const matches = matchingSteps();

  return html`
    <section>
      <div class="fields">
        <select aria-label=${t("steps.technique")} value=${technique} onChange=${withText((id) => filterBy({ technique: id }))}>
          <option value="">${t("steps.all")} (${steps.length})</option>
          ${[...techniques].map(
            (id) =>
              html`<option value=${id}>${techniqueName(id)} (${steps.filter((step) => step.technique === id).length})</option>`,
          )}
        </select>
        <input type="search" aria-label=${t("steps.search")} placeholder=${t("steps.search.empty")} value=${search}
               onInput=${withText((text) => filterBy({ search: text }))} />
      </div>
      <label class="check"><input type="checkbox" checked=${byProgress} onChange=${() => filterBy({ byProgress: !byProgress })} />${t("steps.byProgress")}</label>
      <ol class="step-list" ref=${list}>
        ${matches
          .slice(0, MAX_ROWS)
          .map(
            (step) =>
              html`<${StepRow} step=${step} current=${step.number === shown?.step.number} onClick=${() => showStep("steps", step.number)} />`,
          )}
        ${matches.length > MAX_ROWS && html`<li class="muted row">${t("more", { count: matches.length - MAX_ROWS })}</li>`}
        ${matches.length === 0 && html`<li class="muted row">${t("steps.noMatch")}</li>`}
      </ol>
      <p class="credit">${state.analyses.steps?.result?.outcome}</p>
    </section>
    ${
      shown &&
      html`
        <${StepView} step=${shown.step} frame=${shown.frame}>
          <div class="actions">
            <${Button} label=${t("apply")} icon="set" look="primary" onClick=${applyShown} />
            <${Button} label=${t("apply.solve")} onClick=${applyAndSolve} />
          </div>
        <//>`
    }`;
}
