import { html, useState } from "/assets/vendor/preact.js";
import { showStep, switchTo } from "../state/analyses.js";
import { applyShown } from "../state/play.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { useCurrentInView, withText } from "../widgets/hooks.js";
import { t } from "../words/words.js";
import { AnalysisStatus, useAnalysis } from "./Analysis.js";
import { StepRow } from "./StepList.js";
import { StepView } from "./StepView.js";

const MAX_ROWS = 300;

async function applyAndSolve() {
  await applyShown();
  switchTo({ tab: "path", pathKind: "path" });
}

export function StepsPanel() {
  const { shown } = state;
  const steps = useAnalysis("steps")?.steps ?? [];
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState("");
  const [byProgress, setByProgress] = useState(false);
  const list = useCurrentInView(shown?.step.number);
  if (steps.length === 0) {
    return html`<${AnalysisStatus} slot="steps" />`;
  }
  const techniques = new Map(steps.map(({ technique, name }) => [technique, name]));
  const technique = techniques.has(chosen) ? chosen : "";
  const words = search.toLowerCase().replaceAll("≠", "<>").split(/\s+/);
  const ordered = byProgress ? steps.toSorted((first, second) => second.unlocks - first.unlocks) : steps;
  const matches = ordered.filter((step) => {
    const text = `${step.name} ${step.technique} ${step.conclusion}`.toLowerCase();
    return (!technique || step.technique === technique) && words.every((word) => text.includes(word));
  });
  /** @param {string} id */
  const choose = (id) => {
    setChosen(id);
    showStep("steps", steps.find((step) => step.technique === id)?.number ?? 1);
  };
  return html`
    <section>
      <div class="fields">
        <select aria-label=${t("steps.technique")} value=${technique} onChange=${withText(choose)}>
          <option value="">${t("steps.all")} (${steps.length})</option>
          ${[...techniques].map(
            ([id, name]) =>
              html`<option value=${id}>${name} (${steps.filter((step) => step.technique === id).length})</option>`,
          )}
        </select>
        <input type="search" aria-label=${t("steps.search")} placeholder=${t("steps.search.empty")} value=${search}
               onInput=${withText(setSearch)} />
      </div>
      <label class="check"><input type="checkbox" checked=${byProgress} onChange=${() => setByProgress(!byProgress)} />${t("steps.byProgress")}</label>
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
