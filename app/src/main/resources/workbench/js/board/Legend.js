import { html } from "/assets/vendor/preact.js";
import { t } from "../words/words.js";

/** @typedef {{impossible: boolean, singletons: boolean}} Show */

/**
 * The four states of a value. Two of them can be hidden.
 *
 * @param {{show: Show, onShow: (show: Show) => void}} props
 */
export function Legend({ show, onShow }) {
  /** @type {(state: keyof Show, sample: string, text: string) => unknown} */
  const hideable = (state, sample, text) => html`
    <label title=${t("legend.show")}>
      <span class="sample ${sample}" aria-hidden="true">5</span><span>${text}</span>
      <input type="checkbox" checked=${show[state]} onChange=${() => onShow({ ...show, [state]: !show[state] })} />
    </label>`;
  return html`
    <div class="legend" role="group" aria-label=${t("legend.title")}>
      <p><span class="sample possible" aria-hidden="true">5</span><span>${t("legend.possible")}</span></p>
      ${hideable("impossible", "impossible", t("legend.impossible"))}
      ${hideable("singletons", "singleton", t("legend.singleton"))}
      <p><span class="sample dead" aria-hidden="true">×</span><span>${t("legend.dead")}</span></p>
    </div>`;
}
