import { html, useRef } from "/assets/vendor/preact.js";
import { saveTexts, textOf, unsavedIn, writeText } from "../state/texts.js";
import { t } from "../words/words.js";
import { withText } from "./hooks.js";

/**
 * A field for one of a game's texts, which says whether that is saved. Give it a `key` for each text that it edits.
 *
 * @param {{game: import("../types.js").Game, field: import("../state/texts.js").Field, label: string, placeholder?: string, lines?: number}} props
 */
export function SavedText({ game, field, label, placeholder, lines }) {
  const unsaved = unsavedIn(game, field);
  // The host keeps a blank note as none, and its answer must not take a leading space from under the cursor.
  const typed = useRef(/** @type {string | null} */ (null));
  const kept = textOf(game, field);
  const text = !kept && typed.current && !typed.current.trim() ? typed.current : kept;
  const stuck = game.saveError || unsaved?.failure || unsaved?.theirs !== undefined;
  const status = stuck ? "failed" : unsaved ? "saving" : "saved";
  const onInput = withText((changed) => {
    typed.current = changed;
    writeText(game, field, changed);
  });
  /** @param {KeyboardEvent} event */
  const onKeyDown = ({ key, target }) => {
    if (target instanceof HTMLElement && (key === "Escape" || (key === "Enter" && !lines))) {
      target.blur();
    }
  };
  return html`
    <div class="saved-text ${status}">
      <${lines ? "textarea" : "input"} aria-label=${label} placeholder=${placeholder} rows=${lines}
        maxlength=${Math.max(lines ? 5000 : 200, text.length)} value=${text} onInput=${onInput} onBlur=${saveTexts} onKeyDown=${onKeyDown} />
      <span class="save-state" role="status">${(unsaved || typed.current !== null) && t(`text.${status}`)}</span>
    </div>`;
}
