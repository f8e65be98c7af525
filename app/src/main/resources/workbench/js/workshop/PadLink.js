import { html, useState } from "/assets/vendor/preact.js";
import { call } from "../api.js";
import { draftPuzzle } from "../state/draft.js";
import { complain } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { copyText } from "../widgets/clipboard.js";
import { t } from "../words/words.js";

/**
 * Makes and copies the draft's SudokuPad link, which has the rules in words. It is shown until the draft changes.
 *
 * @param {{disabled: boolean}} props
 */
export function PadLink({ disabled }) {
  const [link, setLink] = useState({ of: /** @type {unknown} */ (null), text: "", notes: [""] });
  const make = async () => {
    const position = draftPuzzle();
    const { text, warnings } = await call("POST", "/convert", { position, format: "sudokupad" });
    const copied = await copyText(text.trim());
    setLink({ of: position, text: text.trim(), notes: [...(copied ? [t("workshop.link.copied")] : []), ...warnings] });
  };
  return html`
    <${Button} label=${t("workshop.link")} icon="share" disabled=${disabled} onClick=${() => make().catch(complain)} />
    ${
      link.of === draftPuzzle() &&
      link.text.startsWith("https://") &&
      html`<p class="pad-link"><a href=${link.text} target="_blank" rel="noreferrer">${t("workshop.link.open")}</a> ${link.notes.join(" ")}</p>`
    }`;
}
