import { html } from "/assets/vendor/preact.js";
import { backspace, typeClue } from "../state/typing.js";
import { t } from "../words/words.js";
import { padColumns } from "./DigitPad.js";
import { allDigits, symbol } from "./digits.js";

/**
 * The keys for typing clues with a finger.
 *
 * @param {{size: number}} props
 */
export function CluePad({ size }) {
  return html`
    <div class="digit-grid pad" role="group" aria-label=${t("draft.title")} style=${padColumns(size)}>
      ${allDigits(size).map((digit) => html`<button class="digit" onClick=${() => typeClue(digit)}>${symbol(digit)}</button>`)}
    </div>
    <div class="clue-keys">
      <button class="digit" onClick=${() => typeClue(0)}>${t("draft.blank")}</button>
      <button class="digit" aria-label=${t("draft.back")} title=${t("draft.back")} onClick=${backspace}>⌫</button>
    </div>`;
}
