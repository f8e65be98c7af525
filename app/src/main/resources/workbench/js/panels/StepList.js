import { html } from "/assets/vendor/preact.js";
import { withUnequalSigns } from "../board/digits.js";
import { notesOn } from "../state/notes.js";
import { preferences } from "../state/preferences.js";
import { state } from "../state/store.js";
import { CellText } from "../widgets/CellText.js";
import { useCurrentInView } from "../widgets/hooks.js";
import { Icon } from "../widgets/Icon.js";
import { t } from "../words/words.js";

/** @import {StepSummary} from "../types.js" */

// Up to this many steps, even the singles are listed.
const FEW = 8;

/** @param {StepSummary} step */
function isNoted({ key }) {
  return state.game !== null && notesOn(state.game, key).length > 0;
}

/** @param {{step: StepSummary, numbered?: boolean, current?: boolean, onClick: () => void}} props */
export function StepRow({ step, numbered, current = false, onClick }) {
  return html`
    <li>
      <button class="row step-row" aria-current=${String(current)} onClick=${onClick}>
        ${numbered && html`<span class="number">${step.number}</span>`}
        <i class="dot ${step.deduction ? `level-${step.level}` : ""}" />
        <span class="name">${step.name}</span>
        ${isNoted(step) && html`<${Icon} name="corner" />`}
        <span class="conclusion"><${CellText} text=${withUnequalSigns(step.conclusion)} /></span>
        ${step.finishesWithBasics && !step.single && html`<span class="unlocks" title=${t(step.finishes ? "steps.finishes" : "steps.finishesWithBasics")}>${t(step.finishes ? "steps.thenSingles" : "steps.thenBasics")}</span>`}
        ${step.unlocks > 0 && html`<span class="unlocks" title=${t("steps.unlocks", { count: step.unlocks })}>+${step.unlocks}</span>`}
      </button>
    </li>`;
}

/**
 * The steps of a path, or of the reasons for a fact.
 *
 * @param {{steps: StepSummary[], number: number, onChoose: (number: number) => void}} props
 */
export function Contents({ steps, number, onChoose }) {
  const list = useCurrentInView(number);
  const harder = steps.filter(({ single }) => !single);
  /** @param {number} chosen */
  const choose = (chosen) => {
    onChoose(chosen);
    // The list is below the step's words, and on a phone far below the board.
    list.current?.closest(".panel")?.scrollTo(0, 0);
    scrollTo(0, 0);
  };
  const skips = preferences.skipSingles && harder.length > 0 && steps.length > FEW;
  return html`
    <section class="contents">
      <h4 aria-level="3">${t("path.summary", { total: steps.length, harder: harder.length })}</h4>
      <ol class="step-list" ref=${list}>
        ${steps
          .filter((step) => !(skips && step.single) || isNoted(step))
          .map(
            (step) =>
              html`<${StepRow} step=${step} numbered current=${step.number === number} onClick=${() => choose(step.number)} />`,
          )}
      </ol>
    </section>`;
}
