import { html } from "/assets/vendor/preact.js";
import { discardDraft, playDraft } from "../state/draft.js";
import { Button } from "../widgets/Button.js";
import { t } from "../words/words.js";

const VERDICTS = /** @type {const} */ (["solutions.none", "solutions.one", "solutions.several"]);

/** @param {{draft: import("../types.js").PositionView & {solutions: number | null}}} props */
export function DraftPanel({ draft: { board, solutions } }) {
  const verdict = t(solutions === null ? "solutions.unknown" : VERDICTS[solutions]);
  return html`
    <h3>${t("draft.title")}</h3>
    <p class="muted">${t("draft.intro")}</p>
    <p class="notice ${["bad", "good", ""][solutions ?? 2]}" role="status">
      ${t("clues", { count: board.givens.filter(Boolean).length })} · ${verdict}
    </p>
    <div class="actions">
      <${Button} label=${t("draft.play")} look="primary" onClick=${playDraft} />
      <${Button} label=${t("cancel")} onClick=${discardDraft} />
    </div>`;
}
