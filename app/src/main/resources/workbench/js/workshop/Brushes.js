import { html } from "/assets/vendor/preact.js";
import { CluePad } from "../board/CluePad.js";
import { focusBoard } from "../board/keys.js";
import { ownDigits } from "../state/draft.js";
import { state } from "../state/store.js";
import { chooseTyped } from "../state/typing.js";
import { Button } from "../widgets/Button.js";
import { Choice } from "../widgets/Choice.js";
import { withText } from "../widgets/hooks.js";
import { t, tOr } from "../words/words.js";
import { KindOptions } from "./KindOptions.js";
import { resetRegions } from "./regions.js";
import { chooseBrush, erase, finish, kind, REGIONS, redraw, setParameter, sketch, submit } from "./sketch.js";

/** @import {Kind} from "./sketch.js" */

/** @param {{parameter: Kind["parameters"][number]}} props */
function Field({ parameter: { name, label, example, choices } }) {
  const { parameters } = sketch();
  /** @param {string} value */
  const choose = (value) => {
    setParameter(name, value);
    submit();
  };
  return html`
    <label class="field">
      <span class="caption">${label}</span>
      ${
        choices.length > 0
          ? html`<select value=${parameters[name] ?? choices[0]} onChange=${withText(choose)}>
              ${choices.map((choice) => html`<option value=${choice}>${tOr(`workshop.choice.${choice}`, choice)}</option>`)}
            </select>`
          : html`<input name=${name} value=${parameters[name] ?? ""} autocomplete="off" enterkeyhint="done"
              placeholder=${example && t("workshop.example", { example })} inputmode=${/^\d*$/.test(example) ? "numeric" : "text"}
              onInput=${withText((value) => setParameter(name, value))} onBlur=${submit}
              onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && endTyping(event)} />`
      }
    </label>`;
}

/** @param {KeyboardEvent} event */
function endTyping(event) {
  event.preventDefault();
  finish();
  focusBoard();
}

/** @param {{chosen: Kind}} props */
function ClueForm({ chosen: { placement, parameters } }) {
  const { cells, phase, original, error, parameters: values } = sketch();
  const missing = parameters.find(({ name, required }) => required && !values[name]?.trim());
  const advice =
    phase === "drawing"
      ? t(`workshop.how.${placement}`)
      : phase === "copying"
        ? t("workshop.how.copy")
        : missing
          ? t("workshop.missing", { label: missing.label })
          : t(placement === "grid" ? "workshop.applies" : "workshop.selected");
  return html`
    <div class="clue-form">
      ${parameters.map((parameter) => html`<${Field} key=${parameter.name} parameter=${parameter} />`)}
      ${error ? html`<p class="notice bad" role="alert">${error}</p>` : html`<p class="advice" aria-live="polite">${advice}</p>`}
      <div class="actions">
        ${phase === "drawing" && html`<${Button} label=${t("workshop.add")} disabled=${cells.length === 0 && placement !== "grid"} onClick=${finish} />`}
        ${phase === "shaped" && original && placement !== "grid" && html`<${Button} label=${t("workshop.redraw")} onClick=${redraw} />`}
        ${(original || cells.length > 0) && html`<${Button} label=${t(original ? "workshop.delete" : "cancel")} onClick=${erase} />`}
      </div>
    </div>`;
}

function RegionForm() {
  return html`
    <div class="clue-form">
      <p class="advice">${t("workshop.how.regions")}</p>
      <div class="actions">
        ${sketch().cells.length > 1 && html`<${Button} label=${t("workshop.paint")} onClick=${finish} />`}
        <${Button} label=${t("workshop.resetRegions")} onClick=${resetRegions} />
      </div>
    </div>`;
}

function WhoseDigits() {
  const options = [false, true].map((own) => [own, t(own ? "copy.own" : "copy.clues")]);
  return html`<${Choice} label=${t("scan.role")} value=${state.typesOwn} options=${options} onChoose=${chooseTyped} />`;
}

/**
 * What the setter draws with: digits, regions, or any kind of constraint that is loaded.
 *
 * @param {{size: number}} props
 */
export function Brushes({ size }) {
  const { brush } = sketch();
  const chosen = kind();
  return html`
    <select class="brush" aria-label=${t("workshop.brush")} value=${brush} title=${chosen?.rule} onChange=${withText(chooseBrush)}>
      <option value="">${t(ownDigits() ? "copy.digits" : "workshop.givens")}</option>
      <option value=${REGIONS}>${t("workshop.regions")}</option>
      <optgroup label=${t("workshop.constraints")}><${KindOptions} /></optgroup>
    </select>
    ${!brush && ownDigits() && html`<${WhoseDigits} />`}
    ${chosen ? html`<${ClueForm} chosen=${chosen} />` : brush === REGIONS ? html`<${RegionForm} />` : html`<${CluePad} size=${size} />`}`;
}
