import { html } from "/assets/vendor/preact.js";
import { filledCount } from "../board/digits.js";
import { RuleChoice } from "../dialogs/RuleChoice.js";
import { SizeChoice } from "../dialogs/SizeChoice.js";
import { closeDraft, draftPosition, ownDigits, reshapeDraft } from "../state/draft.js";
import { startGame } from "../state/opening.js";
import { firstHint } from "../state/play.js";
import { verdictOf } from "../state/positions.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { t } from "../words/words.js";
import { DraftFindings } from "../workshop/DraftFindings.js";
import { PadLink } from "../workshop/PadLink.js";
import { isPainting } from "../workshop/regions.js";
import { kind, sketch } from "../workshop/sketch.js";

/** @import {Checked} from "../state/positions.js" */
/** @import {Rule} from "../types.js" */

/** @param {{text: string}} props what to say unless a brush is chosen */
function Advice({ text }) {
  return sketch().brush
    ? html`${kind() && html`<p class="muted">${kind()?.rule}</p>`}<p class="credit key-help">${t("workshop.keys")}</p>`
    : html`<p class="muted">${text}</p>`;
}

/** @param {{draft: Checked}} props */
function Verdict({ draft }) {
  const { board, grid, position, solutions } = draft;
  const drawn = position.constraints?.length ?? 0;
  return html`
    <p class="notice ${board.clashes.length > 0 ? "bad" : ["bad", "good", ""][solutions ?? 2]}" role="status">
      ${t("clues", { count: filledCount(draftPosition().givens) })}${drawn > 0 && `, ${t("workshop.drawn", { count: drawn })}`} · ${verdictOf(draft)}
    </p>
    ${isPainting(grid.size) && html`<p class="notice bad">${t("workshop.painting", { size: grid.size })}</p>`}`;
}

function Shape() {
  const { givens, rules = [] } = draftPosition();
  return html`
    <details class="draft-shape">
      <summary>${t("draft.shape")}</summary>
      <div class="shape">
        <${SizeChoice} size=${Math.sqrt(givens.length)} onChange=${(/** @type {number} */ size) => reshapeDraft({ size })} />
        <${RuleChoice} rules=${rules} onChange=${(/** @type {Rule[]} */ chosen) => reshapeDraft({ rules: chosen })} />
        <p class="credit">${t("draft.shape.text")}</p>
      </div>
    </details>`;
}

function play() {
  return startGame({ position: draftPosition() });
}

/** @param {{draft: Checked, unfit: boolean}} props */
function Copying({ draft, unfit }) {
  return html`
    <h3>${t("copy.title")}</h3>
    <${Advice} text=${t(state.typesOwn ? "copy.own.text" : "copy.clues.text")} />
    <${Verdict} draft=${draft} />
    <div class="actions">
      <${Button} label=${t("hint.ask")} icon="hint" look="primary" disabled=${unfit} onClick=${() => play().then(() => firstHint(false))} />
      <${Button} label=${t("scan.play")} disabled=${unfit} onClick=${play} />
      <${Button} label=${t("close")} onClick=${closeDraft} />
    </div>
    <${Shape} />
    <p class="credit">${t("copy.kept")}</p>`;
}

/** @param {{draft: Checked, unfit: boolean}} props */
function Setting({ draft, unfit }) {
  return html`
    <h3>${t("draft.title")}</h3>
    <${Advice} text=${t("draft.intro")} />
    <${Shape} />
    <${Verdict} draft=${draft} />
    <div class="actions">
      <${Button} label=${t("draft.play")} look="primary" disabled=${unfit} onClick=${play} />
      <${Button} label=${t("close")} onClick=${closeDraft} />
      <${PadLink} disabled=${unfit} />
    </div>
    <${DraftFindings} draft=${draft} />
    <p class="credit">${t("draft.kept")}</p>`;
}

/** @param {{draft: Checked}} props */
export function DraftPanel({ draft }) {
  const unfit = draft.board.clashes.length > 0 || isPainting(draft.grid.size);
  return html`<${ownDigits() ? Copying : Setting} draft=${draft} unfit=${unfit} />`;
}
