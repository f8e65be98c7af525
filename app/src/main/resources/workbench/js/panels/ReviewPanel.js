import { html, useState } from "/assets/vendor/preact.js";
import { withUnequalSigns } from "../board/digits.js";
import { showNoStep, showStep } from "../state/analyses.js";
import { techniqueName } from "../state/catalogue.js";
import { goTo } from "../state/game.js";
import { backToMyPosition } from "../state/play.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { useCurrentInView } from "../widgets/hooks.js";
import { useGeneration } from "../widgets/useGeneration.js";
import { t } from "../words/words.js";
import { AnalysisStatus, useAnalysis } from "./Analysis.js";
import { StepRow } from "./StepList.js";
import { StepView } from "./StepView.js";

/** @import {Game, Review, ReviewedMove} from "../types.js" */

const VERDICTS = /** @type {const} */ (["reasoned", "guess", "mistake", "helped"]);

/** @param {{techniques: string[]}} props */
function Practice({ techniques }) {
  const { generate, busy, progress } = useGeneration((/** @type {string} */ technique) => ({ size: 9, technique }));
  return html`
    <section>
      <h4>${t("review.practise")}</h4>
      <div class="actions">
        ${techniques.map((id) => html`<${Button} label=${techniqueName(id)} disabled=${busy} onClick=${() => generate(id)} />`)}
      </div>
      ${progress}
    </section>`;
}

/** @param {{move: ReviewedMove, review: Review, game: Game}} props */
function MoveDetails({ move: { node, text, verdict, reason, missed }, review, game }) {
  /** @param {number} number */
  const row = (number) =>
    html`<${StepRow} step=${review.steps[number - 1]} current=${number === state.shown?.step.number} onClick=${() => showStep("review", number)} />`;
  const tryAgain = async () => (await goTo(game.history[node].parent ?? 0)) && backToMyPosition();
  const sentence = t(reason.length > 0 ? `review.${verdict}.text` : `review.${verdict}.bare`, {
    move: withUnequalSigns(text),
    count: reason.length,
  });
  return html`
    <section class="reviewed">
      <p>${sentence}</p>
      ${reason.length > 1 && html`<ol class="step-list">${reason.map(row)}</ol>`}
      ${missed && html`<h4>${t("review.missed")}</h4><ol class="step-list">${row(missed)}</ol>`}
      <div class="actions"><${Button} label=${t("review.again")} icon="undo" onClick=${tryAgain} /></div>
    </section>`;
}

/** @param {{game: Game}} props */
export function ReviewPanel({ game }) {
  useAnalysis("review");
  /** @type {Review | null} */
  const review = state.analyses.review?.result ?? null;
  const { shown } = state;
  const [chosen, setChosen] = useState(/** @type {number | null} */ (null));
  const number = shown?.step.number ?? 0;
  const move =
    review?.moves.find(({ reason, missed }) => reason.includes(number) || missed === number) ??
    review?.moves.find(({ node }) => node === chosen);
  const list = useCurrentInView(move?.node);
  if (!review) {
    return html`<${AnalysisStatus} slot="review" />`;
  }
  /** @param {ReviewedMove} each */
  const choose = ({ node, reason, missed }) => {
    const step = reason.at(-1) ?? missed;
    setChosen(node);
    return step ? showStep("review", step) : showNoStep();
  };
  const counts = VERDICTS.map((verdict) => ({
    verdict,
    count: review.moves.filter((each) => each.verdict === verdict).length,
  }));
  return html`
    <h3>${t("review.title")}</h3>
    <p class="tally">
      ${review.moves.length === 0 && t("review.empty")}
      ${counts.map(({ verdict, count }) => count > 0 && html`<span class="badge verdict-${verdict}">${t(`review.${verdict}`, { count })}</span>`)}
    </p>
    ${review.practice.length > 0 && html`<${Practice} techniques=${review.practice} />`}
    <ol class="step-list review-moves" ref=${list}>
      ${review.moves.map(
        (each, index) => html`
          <li>
            <button class="row step-row" aria-current=${String(each === move)} onClick=${() => choose(each)}>
              <span class="number">${index + 1}</span><i class="dot verdict-${each.verdict}" />
              <span class="name">${each.verdict === "reasoned" && each.hardest ? review.steps[each.hardest - 1].name : t(`review.${each.verdict}.name`)}</span>
              <span class="conclusion">${withUnequalSigns(each.text)}</span>
            </button>
          </li>`,
      )}
    </ol>
    ${move && html`<${MoveDetails} move=${move} review=${review} game=${game} />`}
    ${shown && html`<${StepView} step=${shown.step} frame=${shown.frame} />`}`;
}
