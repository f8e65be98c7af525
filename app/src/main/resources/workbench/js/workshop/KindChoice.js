import { html } from "/assets/vendor/preact.js";
import { withText } from "../widgets/hooks.js";
import { t } from "../words/words.js";
import { KindOptions } from "./KindOptions.js";

const MOST_KINDS = 4;

/**
 * The kinds of constraint for a new game. Choosing one offers another.
 *
 * @param {{kinds: string[], onChange: (kinds: string[]) => void}} props
 */
export function KindChoice({ kinds, onChange }) {
  /** @type {(index: number, id: string) => void} */
  const choose = (index, id) => onChange([...new Set(kinds.toSpliced(index, 1, id))].filter(Boolean));
  return html`
    <div class="field">
      <span class="caption">${t("workshop.constraints")}</span>
      <div class="fields">
        ${[...kinds, ""].slice(0, MOST_KINDS).map(
          (id, index) => html`
            <select aria-label=${t("workshop.kind", { number: index + 1 })} value=${id} onChange=${withText((chosen) => choose(index, chosen))}>
              <option value="">${t(index === 0 ? "workshop.noKind" : "workshop.noFurtherKind")}</option>
              <${KindOptions} />
            </select>`,
        )}
      </div>
    </div>`;
}
