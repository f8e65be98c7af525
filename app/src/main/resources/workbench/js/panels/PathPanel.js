import { html, useLayoutEffect, useState } from "/assets/vendor/preact.js";
import { showStep, switchTo } from "../state/analyses.js";
import { applySteps } from "../state/game.js";
import { applyShown, neighbourStep, showNeighbourStep } from "../state/play.js";
import { preferences, savePreferences } from "../state/preferences.js";
import { state, update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { CellText } from "../widgets/CellText.js";
import { Choice } from "../widgets/Choice.js";
import { t } from "../words/words.js";
import { AnalysisStatus, useAnalysis } from "./Analysis.js";
import { Contents } from "./StepList.js";
import { StepView } from "./StepView.js";
import { Timeline } from "./Timeline.js";

/** @import {StepSlot} from "../state/store.js" */
/** @import {Game, StepSummary} from "../types.js" */

/** @param {{slot: StepSlot, steps: StepSummary[], number: number}} props */
function Navigator({ slot, steps, number }) {
  // The slider moves at once, and the board follows when the host has answered.
  const [scrubbed, setScrubbed] = useState(number);
  useLayoutEffect(() => setScrubbed(number), [number]);
  /** @param {number} to */
  const onScrub = (to) => {
    setScrubbed(to);
    showStep(slot, to);
  };
  const switchSkipping = () => {
    savePreferences({ skipSingles: !preferences.skipSingles });
    update({});
  };
  return html`
    <${Timeline} steps=${steps} number=${Math.min(scrubbed, steps.length)} onScrub=${onScrub} />
    <div class="navigator">
      <${Button} label=${t("path.previous")} icon="left" look="bare" disabled=${!neighbourStep(-1)} onClick=${() => showNeighbourStep(-1)} />
      <${Button} label=${t("path.next")} icon="right" look="bare" disabled=${!neighbourStep(1)} onClick=${() => showNeighbourStep(1)} />
      <strong>${t("path.place", { number, total: steps.length })}</strong>
      <label class="check"><input type="checkbox" checked=${preferences.skipSingles} onChange=${switchSkipping} />${t("path.skip")}</label>
    </div>`;
}

/** @param {{game: Game}} props */
export function PathPanel({ game }) {
  const { pathKind: slot, shown } = state;
  const list = useAnalysis(slot);
  const kinds = /** @type {const} */ (["path", "short", "saved"]).filter((kind) => kind !== "saved" || game.hasTrace);
  const takeAnother = async () => {
    if (await applySteps(slot, (shown?.step.number ?? 1) - 1)) {
      switchTo({ tab: "steps" });
    }
  };

  return html`
    <${Choice} label=${t("tab.path")} value=${slot} options=${kinds.map((kind) => [kind, t(`path.${kind}`)])}
      onChoose=${(/** @type {typeof slot} */ pathKind) => pathKind !== slot && switchTo({ pathKind })} />
    <${AnalysisStatus} slot=${slot} />
    ${
      list &&
      shown &&
      html`
        ${list.status !== "solved" && html`<p class="notice"><span><${CellText} text=${list.outcome} /></span></p>`}
        <div><${Navigator} slot=${slot} steps=${list.steps} number=${shown.step.number} /></div>
        <${StepView} step=${shown.step} frame=${shown.frame}>
          <div class="actions">
            <${Button} label=${t("path.play")} tip=${t("path.play.tip")} onClick=${applyShown} />
            <${Button} label=${t("path.other")} tip=${t("path.other.tip")} onClick=${takeAnother} />
          </div>
        <//>
        <${Contents} steps=${list.steps} number=${shown.step.number} onChoose=${(/** @type {number} */ number) => showStep(slot, number)} />`
    }`;
}
