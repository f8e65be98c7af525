import { html } from "/assets/vendor/preact.js";
import { t } from "../words/words.js";

/** @import {Rule} from "../types.js" */

/** @type {Rule[]} */
const RULES = ["diagonal", "windoku", "disjoint", "antiknight", "antiking"];

/** @param {{rules: Rule[], onChange: (rules: Rule[]) => void, children?: unknown}} props */
export function RuleChoice({ rules, onChange, children }) {
  /** @param {Rule} rule */
  const toggle = (rule) => onChange(RULES.filter((each) => rules.includes(each) !== (each === rule)));
  return html`
    <fieldset class="checks">
      <legend class="caption">${t("rules.title")}</legend>
      ${RULES.map(
        (rule) => html`
          <label title=${t(`rule.${rule}.text`)}>
            <input type="checkbox" checked=${rules.includes(rule)} onChange=${() => toggle(rule)} />${t(`rule.${rule}`)}
          </label>`,
      )}
      ${children}
    </fieldset>`;
}
