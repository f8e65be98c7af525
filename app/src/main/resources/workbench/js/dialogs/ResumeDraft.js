import { html } from "/assets/vendor/preact.js";
import { filledCount } from "../board/digits.js";
import { draftPuzzle, openDraft } from "../state/draft.js";
import { Button } from "../widgets/Button.js";
import { t } from "../words/words.js";

export function ResumeDraft() {
  const puzzle = draftPuzzle();
  return (
    puzzle &&
    html`<${Button} label=${t("draft.resume", { count: filledCount(puzzle.givens) })} onClick=${() => openDraft()} />`
  );
}
