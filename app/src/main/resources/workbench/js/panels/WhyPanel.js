import { html } from "/assets/vendor/preact.js";
import { cellName, has, symbol } from "../board/digits.js";
import { askWhy, stepsOf, walkWhy } from "../state/analyses.js";
import { goBack } from "../state/play.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { CellText } from "../widgets/CellText.js";
import { t } from "../words/words.js";
import { AnalysisStatus } from "./Analysis.js";
import { Contents, StepRow } from "./StepList.js";
import { StepView } from "./StepView.js";

/** @import {Game, Spot, Step, StepSummary} from "../types.js" */

const CRUMBS_SHOWN = 4;

/**
 * @param {Pick<Game, "board" | "grid">} position
 * @param {Spot} fact
 */
function question({ board, grid }, { cell, digit }) {
  const word = board.values[cell] === digit ? "why.is" : has(board.candidates[cell], digit) ? "why.live" : "why.not";
  return t(word, { cell: cellName(cell, grid.size), digit: symbol(digit) });
}

/** @param {{steps: StepSummary[], trail: number[]}} props */
function Trail({ steps, trail }) {
  return html`
    <nav class="trail" aria-label=${t("why.trail")}>
      ${trail.map((number, index) => {
        if (index > 0 && index <= trail.length - CRUMBS_SHOWN) {
          return index === 1 ? html`<span>…</span>` : null;
        }
        return html`<button disabled=${index === trail.length - 1} onClick=${() => walkWhy(trail.slice(0, index + 1))}>
          ${steps[number - 1].name}</button>`;
      })}
    </nav>`;
}

/** @param {{step: Step, steps: StepSummary[], trail: number[]}} props */
function Premises({ step, steps, trail }) {
  if (step.restsOn.length === 0) {
    return html`<p class="notice ground">${t(step.deduction ? "why.givens" : "why.noProof")}</p>`;
  }
  return html`
    <section class="premises">
      <h4>${t("why.restsOn", { count: step.restsOn.length })}</h4>
      <ol class="step-list">
        ${step.restsOn
          .toReversed()
          .map((number) => html`<${StepRow} step=${steps[number - 1]} onClick=${() => walkWhy([...trail, number])} />`)}
      </ol>
    </section>`;
}

/** @param {{game: Game, why: import("../state/store.js").Why}} props */
export function WhyPanel({ game, why: { fact, trail, from } }) {
  const { shown } = state;
  const list = stepsOf("why");
  /** @param {number} number */
  const jumpTo = (number) => walkWhy([...new Set([trail[0], number])]);
  return html`
    <header class="why-question">
      <h3><${CellText} text=${question({ grid: game.grid, board: (from?.step ?? game).board }, fact)} /></h3>
      <${Button} label=${t("close")} icon="close" look="quiet bare" onClick=${goBack} />
    </header>
    ${
      from &&
      html`
        <div class="notice">
          <p>${t("why.onPath", { number: from.step.number })}</p>
          <${Button} label=${t("why.backToPath")} onClick=${goBack} />
        </div>`
    }
    <${AnalysisStatus} slot="why" onRetry=${() => askWhy(fact)} />
    ${
      list &&
      shown &&
      html`
        <p class="notice answer"><span><${CellText} text=${list.outcome} /></span></p>
        ${trail.length > 1 && html`<${Trail} steps=${list.steps} trail=${trail} />`}
        <${StepView} step=${shown.step} frame=${shown.frame}>
          <${Premises} step=${shown.step} steps=${list.steps} trail=${trail} />
        <//>
        ${list.steps.length > 1 && html`<${Contents} steps=${list.steps} number=${shown.step.number} onChoose=${jumpTo} />`}`
    }`;
}
