import { html } from "/assets/vendor/preact.js";
import { allDigits } from "../board/digits.js";
import { withText } from "../widgets/hooks.js";
import { t } from "../words/words.js";

const SIZES = allDigits(25).slice(3);

/** @param {{size: number, onChange: (size: number) => void}} props */
export function SizeChoice({ size, onChange }) {
  return html`
    <label class="field">
      <span class="caption">${t("new.size")}</span>
      <select value=${size} onChange=${withText((chosen) => onChange(Number(chosen)))}>
        ${SIZES.map((each) => html`<option value=${each}>${each}×${each}</option>`)}
      </select>
    </label>`;
}
