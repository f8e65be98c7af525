import { html } from "/assets/vendor/preact.js";
import { update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { Choice } from "../widgets/Choice.js";
import { Dialog } from "../widgets/Dialog.js";
import { t } from "../words/words.js";
import { Corners } from "./Corners.js";
import { PictureButtons } from "./PictureButtons.js";
import { ReviewForm } from "./ReviewForm.js";
import { currentScan, showGrid } from "./scan.js";

/** @import {Scan} from "./scan.js" */

/** @param {{text: string | undefined}} props */
function Failure({ text }) {
  return text && html`<div class="notice bad" role="alert"><p class="sentence">${text}</p></div>`;
}

/** @param {{scan: Scan}} props */
function Stage({ scan }) {
  const { stage, grids, shown, whole } = scan;
  if (stage === "reading") {
    return html`<div class="progress"><div><p>${t("scan.reading")}</p><progress aria-label=${t("scan.reading")} /></div></div>`;
  }
  if (stage === "corners") {
    return html`
      <${Failure} text=${scan.error} />
      ${whole && html`<${Corners} scan=${scan} whole=${whole} />`}
      <div class="actions">
        <${Button} label=${t("open.other")} onClick=${() => update({ dialog: "open" })} /><${PictureButtons} />
      </div>`;
  }
  const review = scan.reviews[shown];
  return html`
    ${
      grids.length > 1 &&
      html`
        <p>${t(scan.more ? "open.stopped" : "open.found", { count: grids.length })}</p>
        <${Choice} label=${t("scan.grids")} value=${shown} options=${grids.map((_, index) => [index, String(index + 1)])}
                   onChoose=${(/** @type {number} */ index) => showGrid(scan, index)} />`
    }
    ${review ? html`<${ReviewForm} key=${shown} scan=${scan} review=${review} />` : html`<${Failure} text=${grids[shown].error} />`}`;
}

export function ScanDialog() {
  const scan = currentScan();
  return html`<${Dialog} title=${t("scan.title")} wide><div class="stack scan">${scan && html`<${Stage} scan=${scan} />`}</div><//>`;
}
