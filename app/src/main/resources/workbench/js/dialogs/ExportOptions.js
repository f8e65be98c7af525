import { html, useState } from "/assets/vendor/preact.js";
import { Button } from "../widgets/Button.js";
import { withText } from "../widgets/hooks.js";
import { t, tOr } from "../words/words.js";

/** @import {Catalogue, Setting} from "../types.js" */
/** @typedef {{steps: string, technique: string, settings: Record<string, Record<string, string>>}} Wishes */

/** @type {Wishes} */
export const NO_WISHES = { steps: "", technique: "", settings: {} };

/**
 * Returns the query that asks an exporter for what the user chose.
 *
 * @param {Wishes} wishes
 * @param {string} exporter
 */
export function queryOf({ steps, technique, settings }, exporter) {
  const own = Object.entries(settings[exporter] ?? {}).map(([name, value]) => [`option.${name}`, value]);
  return new URLSearchParams([["steps", steps], ["technique", technique], ...own].filter(([, value]) => value.trim()));
}

/** @param {{label: string, value: string, choices: Setting["choices"], hint?: string, onSet: (value: string) => void}} props */
function Field({ label, value, choices, hint, onSet }) {
  return html`
    <label class="field">
      <span class="caption">${label}</span>
      ${
        choices.length === 0
          ? html`<input value=${value} placeholder=${hint} maxlength="200" onInput=${withText(onSet)} />`
          : html`
            <select aria-label=${label} value=${value || choices[0].value} onChange=${withText(onSet)}>
              ${choices.map((choice) => html`<option value=${choice.value}>${choice.label}</option>`)}
            </select>`
      }
    </label>`;
}

/**
 * Which steps to export, and the options that each exporter declares.
 *
 * @param {{catalogue: Catalogue, wishes: Wishes, busy: boolean, onWish: (wishes: Wishes) => void, onExport: (exporter: string) => void}} props
 */
export function ExportOptions({ catalogue: { exporters, techniques }, wishes, busy, onWish, onExport }) {
  const [chosen, choose] = useState("pdf");
  const exporter = exporters.find(({ id }) => id === chosen) ?? exporters.at(0);
  if (!exporter) {
    return null;
  }
  const own = wishes.settings[exporter.id] ?? {};
  const formats = exporters.map(({ id }) => ({ value: id, label: tOr(`exporter.${id}`, id) }));
  const named = techniques.map(({ id, name }) => ({ value: id, label: name }));
  /** @type {(name: string) => (value: string) => void} */
  const setter = (name) => (value) =>
    onWish({ ...wishes, settings: { ...wishes.settings, [exporter.id]: { ...own, [name]: value } } });
  return html`
    <details class="export-options">
      <summary>${t("export.options")}</summary>
      <div>
        <${Field} label=${t("export.steps")} value=${wishes.steps} choices=${[]} hint=${t("export.steps.hint")}
          onSet=${(/** @type {string} */ steps) => onWish({ ...wishes, steps })} />
        <${Field} label=${t("export.technique")} value=${wishes.technique} choices=${[{ value: "", label: t("export.technique.all") }, ...named]}
          onSet=${(/** @type {string} */ technique) => onWish({ ...wishes, technique })} />
        <${Field} label=${t("export.format")} value=${exporter.id} choices=${formats} onSet=${choose} />
        ${exporter.settings.map(
          ({ name, label, choices }) =>
            html`<${Field} key="${exporter.id} ${name}" label=${label} value=${own[name] ?? ""} choices=${choices} onSet=${setter(name)} />`,
        )}
        <${Button} label=${t("export.go")} icon="open" look="primary" disabled=${busy} onClick=${() => onExport(exporter.id)} />
      </div>
    </details>`;
}
