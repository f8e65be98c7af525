import { html, useLayoutEffect } from "/assets/vendor/preact.js";
import { cellName, symbol } from "../board/digits.js";
import { cancel, showAnalysis, stepsOf } from "../state/analyses.js";
import { act, goTo } from "../state/game.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { CellText } from "../widgets/CellText.js";
import { Progress } from "../widgets/Progress.js";
import { t } from "../words/words.js";

/** @import {StepSlot} from "../state/store.js" */
/** @import {Mistakes} from "../types.js" */

const MISTAKES_LISTED = 6;

/**
 * Keeps an analysis of the present position running or shown while a panel is open.
 *
 * @param {StepSlot} slot
 */
export function useAnalysis(slot) {
  const job = state.analyses[slot];
  useLayoutEffect(() => {
    if (!job) {
      showAnalysis(slot);
    }
  }, [slot, job]);
  useLayoutEffect(() => {
    if (job && job.state !== "running") {
      showAnalysis(slot);
    }
  }, [slot]);
  return stepsOf(slot);
}

/** @param {{mistakes: Mistakes}} props */
function MistakeNotice({ mistakes: { moves, rewind } }) {
  const size = state.game?.grid.size ?? 0;
  return html`
    <div class="notice bad mistakes" role="alert">
      <h3>${t("mistake.title", { count: moves.length })}</h3>
      <ul>
        ${moves.slice(0, MISTAKES_LISTED).map(({ cell, digit, placed }) => {
          const text = t(placed ? "mistake.placed" : "mistake.removed", {
            cell: cellName(cell, size),
            digit: symbol(digit),
          });
          return html`<li><${CellText} text=${text} /></li>`;
        })}
        ${moves.length > MISTAKES_LISTED && html`<li>${t("more", { count: moves.length - MISTAKES_LISTED })}</li>`}
      </ul>
      <div class="actions">
        <${Button} label=${t("mistake.rewind")} icon="undo" look="primary" onClick=${() => goTo(rewind ?? 0)} />
        <${Button} label=${t("mistake.mend", { count: moves.length })} onClick=${() => act(() => ({ kind: "mend" }))} />
      </div>
    </div>`;
}

/**
 * What stands in place of an analysis's steps: its progress, the user's mistakes, or why there are none.
 *
 * @param {{slot: StepSlot, onRetry?: () => void}} props
 */
export function AnalysisStatus({ slot, onRetry = () => showAnalysis(slot) }) {
  const job = state.analyses[slot];
  const list = stepsOf(slot);
  if (list?.mistakes) {
    return html`<${MistakeNotice} mistakes=${list.mistakes} />`;
  }
  if (list) {
    return list.steps.length > 0 ? null : html`<p class="notice"><span><${CellText} text=${list.outcome} /></span></p>`;
  }
  return (
    job && html`<${Progress} job=${job} label=${t(`job.${slot}`)} onCancel=${() => cancel(slot)} onRetry=${onRetry} />`
  );
}
