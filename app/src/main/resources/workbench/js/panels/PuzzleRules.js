import { html, useRef } from "/assets/vendor/preact.js";
import { generalRules, RuleList } from "../board/Rules.js";
import { retakeDrawings } from "../state/opening.js";
import { state, update } from "../state/store.js";
import { withText } from "../widgets/hooks.js";
import { t, tOr } from "../words/words.js";

/** @import {Drawing, Game} from "../types.js" */

/** @param {string} id such as "green-line" */
function spelledOut(id) {
  const words = id.split("-").map((word) => tOr(`drawing.${word}`, word));
  return words.length === 2 ? t("drawing.named", { quality: words[0], thing: words[1] }) : words.join(" ");
}

/** @param {string} id of a kind of constraint, or of a rule */
function kindName(id) {
  const kind = state.catalogue?.constraints.find((each) => each.id === id);
  return id === "none" ? t("drawing.noRule") : tOr(`rule.${id}`, kind?.description ?? id.replaceAll("-", " "));
}

/** @param {{game: Game, drawing: Drawing}} props */
function DrawingChoice({ game, drawing: { name, count, kind, choices } }) {
  // If the new reading fails, redrawing puts the old choice back.
  const retake = withText((chosen) => retakeDrawings(game, name, chosen).finally(() => update({})));
  return html`
    <label class="drawing">
      <span>${count > 0 ? `${count} × ${spelledOut(name)}` : t("drawing.inWords", { name: kindName(name.replace("words-", "")) })}</span>
      <select value=${kind} onChange=${retake}>${choices.map((id) => html`<option value=${id}>${kindName(id)}</option>`)}</select>
    </label>`;
}

/**
 * The setter's words, what was made of them and of the drawings, and what may have gone wrong in that.
 *
 * @param {{game: Game}} props
 */
export function PuzzleRules({ game }) {
  const { rules: words, warnings, drawings } = game.about;
  const played = generalRules(game.grid);
  // The first step that is shown needs the room, and the rules have been read by then. A warning stays in view.
  const folded = useRef(false);
  folded.current ||= state.shown !== null && warnings.length === 0;
  if (!words && warnings.length + drawings.length + played.length === 0) {
    return null;
  }
  return html`
    <details class="puzzle-rules" open=${!folded.current}>
      <summary>${t(words || played.length > 0 ? "about.rules" : "about.reading")}</summary>
      <div>
        ${warnings.map((warning) => html`<p class="caveat warning" role="status">${warning}</p>`)}
        ${words && html`<blockquote aria-label=${t("about.setter")}>${words}</blockquote>`}
        ${words && played.length > 0 && html`<h4 aria-level="3">${t("about.played")}</h4>`}
        <${RuleList} grid=${game.grid} />
        ${drawings.length > 0 && html`<h4 aria-level="3">${t("about.drawings")}</h4>`}
        ${drawings.map((drawing) => html`<${DrawingChoice} game=${game} drawing=${drawing} />`)}
      </div>
    </details>`;
}
