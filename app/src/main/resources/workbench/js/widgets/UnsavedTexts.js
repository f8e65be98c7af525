import { html } from "/assets/vendor/preact.js";
import { conclusionOf } from "../state/notes.js";
import { allUnsaved, discardText, saveTexts, settleText, stepKeyOf } from "../state/texts.js";
import { t } from "../words/words.js";
import { Button } from "./Button.js";

/** @import {Field, Unsaved} from "../state/texts.js" */

/** @param {Field} field */
function nameOf(field) {
  return field === "title" || field === "note"
    ? t(field === "title" ? "title.label" : "note.game")
    : t("note.on", { conclusion: conclusionOf(stepKeyOf(field)) });
}

/** @param {{entry: Unsaved}} props */
function Conflict({ entry }) {
  const { field, text, theirs = "" } = entry;
  const both = [theirs, text].filter(Boolean).join(field === "title" ? " / " : "\n");
  return html`
    <div class="notice bad banner unsaved" role="alert">
      <div>
        <p><strong>${nameOf(field)}:</strong> ${t("text.conflict")}</p>
        <p>${t("text.theirs")} <q>${theirs}</q></p>
        <p>${t("text.mine")} <q>${text}</q></p>
      </div>
      <div class="actions">
        <${Button} label=${t("text.keepBoth")} look="primary" onClick=${() => settleText(entry, both)} />
        <${Button} label=${t("text.keepMine")} onClick=${() => settleText(entry, text)} />
        <${Button} label=${t("text.keepTheirs")} onClick=${() => discardText(entry)} />
      </div>
    </div>`;
}

/** @param {{entry: Unsaved}} props */
function Failure({ entry }) {
  return html`
    <div class="notice bad banner unsaved" role="alert">
      <div>
        <p><strong>${nameOf(entry.field)}:</strong> <q>${entry.text}</q></p>
        <p>${t("text.kept")} ${entry.failure}</p>
      </div>
      <div class="actions">
        <${Button} label=${t("job.retry")} onClick=${saveTexts} />
        <${Button} label=${t("text.discard")} look="quiet" onClick=${() => discardText(entry)} />
      </div>
    </div>`;
}

/** The texts that the host has not taken, wherever they were typed. */
export function UnsavedTexts() {
  return allUnsaved().map((entry) =>
    entry.theirs === undefined
      ? entry.failure && html`<${Failure} entry=${entry} />`
      : html`<${Conflict} entry=${entry} />`,
  );
}
