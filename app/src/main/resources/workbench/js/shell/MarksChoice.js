import { html } from "/assets/vendor/preact.js";
import { chooseMarks } from "../state/marks.js";
import { isOnPaper, preferences, savePreferences } from "../state/preferences.js";
import { update } from "../state/store.js";
import { withText } from "../widgets/hooks.js";
import { t } from "../words/words.js";

const MODES = /** @type {const} */ (["none", "own", "automatic"]);

/** Asks a first visitor how they like to play. */
export function MarksQuestion() {
  return html`
    <section class="notice banner marks-question" aria-label=${t("marks.question")}>
      <strong>${t("marks.question")}</strong>
      ${MODES.map(
        (mode) => html`
          <button class="row" onClick=${() => chooseMarks(mode)}>
            <strong>${t(`marks.${mode}.offer`)}</strong><span class="muted">${t(`marks.${mode}.text`)}</span>
          </button>`,
      )}
    </section>`;
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {Partial<typeof preferences>} change
 */
function preferenceSwitch(label, on, change) {
  const onChange = () => {
    savePreferences(change);
    update({});
  };
  return html`<label class="check"><input type="checkbox" checked=${on} onChange=${onChange} />${label}</label>`;
}

export function MarksChoice() {
  const { marks, showMistakes, showOnPaper } = preferences;
  const { singletons } = showOnPaper;
  return html`
    <section class="marks-choice">
      <label class="field">
        <span class="caption">${t("marks.title")}</span>
        <select value=${marks ?? "automatic"} onChange=${withText((text) => chooseMarks(MODES.find((mode) => mode === text) ?? "automatic"))}>
          ${MODES.map((mode) => html`<option value=${mode}>${t(`marks.${mode}`)}</option>`)}
        </select>
      </label>
      ${preferenceSwitch(t("marks.mistakes"), showMistakes, { showMistakes: !showMistakes })}
      ${isOnPaper() && preferenceSwitch(t("marks.singletons"), singletons, { showOnPaper: { ...showOnPaper, singletons: !singletons } })}
    </section>`;
}
