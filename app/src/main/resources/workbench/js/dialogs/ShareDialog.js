import { html, useEffect, useState } from "/assets/vendor/preact.js";
import { call, messageOf } from "../api.js";
import { linkTo } from "../state/link.js";
import { state, tell } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { copyText } from "../widgets/clipboard.js";
import { Dialog } from "../widgets/Dialog.js";
import { withText } from "../widgets/hooks.js";
import { t } from "../words/words.js";
import { ExportSection } from "./ExportSection.js";

/** @typedef {import("../types.js").Offered & {whole: boolean}} Fitting A format that takes the position, perhaps with losses. */

const USUAL_FORMATS = ["two-string", "line", "fpuzzles", "sudokupad", "json"];

/** @param {string} text */
async function copy(text) {
  tell((await copyText(text)) ? { text: t("share.copied") } : { text: t("share.copyByHand"), error: true });
}

/** @param {{game: import("../types.js").Game}} props */
function CopySection({ game: { position, title, about } }) {
  const [writers, setWriters] = useState(/** @type {Fitting[]} */ ([]));
  const [chosen, setFormat] = useState("");
  const whole = writers.filter((writer) => writer.whole);
  const best =
    USUAL_FORMATS.find((usual) => whole.some(({ id }) => id === usual)) ?? (whole.at(0) ?? writers.at(0))?.id;
  const format = writers.some(({ id }) => id === chosen) ? chosen : best;
  useEffect(() => {
    call("POST", "/formats", { position }).then(setWriters);
  }, [JSON.stringify(position)]);

  const [written, setWritten] = useState({ text: "", warnings: /** @type {string[]} */ ([]) });
  useEffect(() => {
    if (!format) {
      return undefined;
    }
    let wanted = true;
    call("POST", "/convert", { position, title, rules: about.rules, format })
      .catch((error) => ({ text: "", warnings: [messageOf(error)] }))
      .then((answer) => wanted && setWritten(answer));
    return () => {
      wanted = false;
    };
  }, [format, position]);
  const lines = written.text.trim().split("\n").length;
  return html`
    <section>
      <h3>${t("share.position")}</h3>
      <div class="fields">
        <select aria-label=${t("share.format")} value=${format} onChange=${withText(setFormat)}>
          ${writers.map(({ id, description }) => html`<option value=${id}>${id} · ${description}</option>`)}
        </select>
        <${Button} label=${t("share.copy")} icon="copy" disabled=${!written.text} onClick=${() => copy(written.text)} />
      </div>
      <textarea class="code" readonly rows=${Math.min(Math.max(lines, 3), 14)} wrap=${lines > 2 ? "off" : "soft"} aria-label=${t("share.text")} value=${written.text} />
      ${written.warnings.map((warning) => html`<p class="caveat">${warning}</p>`)}
    </section>`;
}

export function ShareDialog() {
  const { game } = state;
  const link = game ? linkTo(game) : "";
  return html`
    <${Dialog} title=${t("nav.share")}>
      <${CopySection} game=${game} />
      <section>
        <h3>${t("share.link")}</h3>
        <p class="muted">${t("share.link.text")}</p>
        <div class="fields">
          <input readonly aria-label=${t("share.link")} value=${link} />
          <${Button} label=${t("share.copyLink")} icon="copy" onClick=${() => copy(link)} />
        </div>
      </section>
      <${ExportSection} game=${game} />
    <//>`;
}
