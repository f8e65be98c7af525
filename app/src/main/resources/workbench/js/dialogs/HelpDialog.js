import { html } from "/assets/vendor/preact.js";
import { RuleList } from "../board/Rules.js";
import { state } from "../state/store.js";
import { Dialog } from "../widgets/Dialog.js";
import { t } from "../words/words.js";

const CONTROLS = /** @type {const} */ (["set", "remove", "menu", "marks", "singleton", "history", "why", "names"]);

/** @returns {[string[], import("../words/words.js").Word][]} */
function keys() {
  const [shift, control] = [t("keys.shift"), t("keys.control")];
  return [
    [["←", "↑", "→", "↓"], "keys.arrows"],
    [["1–9", "A–P"], "keys.digit"],
    [[`${shift}+1–9`], "keys.shiftDigit"],
    [[t("keys.spaceKey")], "keys.space"],
    [["Enter"], "keys.enter"],
    [[t("keys.deleteKey")], "keys.delete"],
    [["⌫"], "keys.backspace"],
    [["S"], "step.tip"],
    [["U", `${control}+Z`], "undo"],
    [["R", `${control}+Y`], "redo"],
    [["T"], "keys.hint"],
    [["W"], "keys.why"],
    [["X"], "keys.tool"],
    [["Z"], "keys.color"],
    [["Q"], "keys.filter"],
    [["V"], "filter.bivalue"],
    [[t("keys.pageUp"), t("keys.pageDown")], "keys.steps"],
    [[",", "."], "keys.walk"],
    [["+", "−"], "zoom"],
    [["Esc"], "away.back"],
    [["?"], "nav.help"],
  ];
}

export function HelpDialog() {
  return html`
    <${Dialog} title=${t("nav.help")} wide>
      <div class="help" tabindex="0">
        <section>
          <h3>${t("help.rules")}</h3>
          <p>${t("help.rules.text")}</p>
          ${state.game && html`<${RuleList} grid=${state.game.grid} />`}
          <h3>${t("help.controls")}</h3>
          <ul>${CONTROLS.map((control) => html`<li>${t(`help.${control}`)}</li>`)}</ul>
        </section>
        <section>
          <h3>${t("help.keys")}</h3>
          <dl>
            ${keys().map(([caps, word]) => html`<dt>${caps.map((cap) => html`<kbd>${cap}</kbd>`)}</dt><dd>${t(word)}</dd>`)}
          </dl>
        </section>
      </div>
    <//>`;
}
