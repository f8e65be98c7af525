import { html } from "/assets/vendor/preact.js";
import { cellName } from "../board/digits.js";
import { closeDraft, draftPuzzle } from "../state/draft.js";
import { startGame } from "../state/opening.js";
import { Button } from "../widgets/Button.js";
import { t } from "../words/words.js";
import { DraftFindings } from "../workshop/DraftFindings.js";
import { PadLink } from "../workshop/PadLink.js";
import { isPainting } from "../workshop/regions.js";
import { kind, sketch } from "../workshop/sketch.js";

const VERDICTS = /** @type {const} */ (["solutions.none", "solutions.one", "solutions.several"]);

/** @param {{draft: import("../state/draft.js").DraftView}} props */
export function DraftPanel({ draft }) {
  const { board, grid, solutions } = draft;
  const drawn = draft.position.constraints?.length ?? 0;
  const painting = isPainting(grid.size);
  const clashing = board.clashes.map((cell) => cellName(cell, grid.size)).join(", ");
  const count = t(solutions === null ? "solutions.unknown" : VERDICTS[solutions]);
  return html`
    <h3>${t("draft.title")}</h3>
    <p class="muted">${sketch().brush ? html`${kind()?.rule} <span class="key-help">${t("workshop.keys")}</span>` : t("draft.intro")}</p>
    <p class="notice ${clashing ? "bad" : ["bad", "good", ""][solutions ?? 2]}" role="status">
      ${t("clues", { count: board.values.filter(Boolean).length })}${drawn > 0 && `, ${t("workshop.drawn", { count: drawn })}`} · ${clashing ? t("draft.clash", { cells: clashing }) : count}
    </p>
    ${painting && html`<p class="notice bad">${t("workshop.painting", { size: grid.size })}</p>`}
    <div class="actions">
      <${Button} label=${t("draft.play")} look="primary" disabled=${Boolean(clashing) || painting} onClick=${() => startGame({ position: draftPuzzle() })} />
      <${Button} label=${t("close")} onClick=${closeDraft} />
      <${PadLink} disabled=${Boolean(clashing) || painting} />
    </div>
    <${DraftFindings} draft=${draft} />
    <p class="credit">${t("draft.kept")}</p>`;
}
