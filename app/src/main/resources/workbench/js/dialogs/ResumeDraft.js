import { html } from "/assets/vendor/preact.js";
import { filledCount } from "../board/digits.js";
import { openDraft, savedPuzzle } from "../state/draft.js";
import { Button } from "../widgets/Button.js";
import { t } from "../words/words.js";

/** @param {{kind: import("../state/draft.js").DraftKind}} props */
export function ResumeDraft({ kind }) {
  const puzzle = savedPuzzle(kind);
  return (
    puzzle &&
    html`<${Button} label=${t(kind === "copy" ? "copy.resume" : "draft.resume", { count: filledCount(puzzle.givens) })} onClick=${() => openDraft(kind)} />`
  );
}
