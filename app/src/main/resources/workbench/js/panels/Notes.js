import { html, useRef } from "/assets/vendor/preact.js";
import { conclusionOf, notesOn } from "../state/notes.js";
import { CellText } from "../widgets/CellText.js";
import { SavedText } from "../widgets/SavedText.js";
import { t } from "../words/words.js";

/** @import {Game} from "../types.js" */

/**
 * Returns the keys with those that were ever among them, so that a note's field stays while it is emptied and retyped.
 *
 * @param {string[]} keys
 */
function useStaying(keys) {
  const seen = useRef(/** @type {string[]} */ ([]));
  seen.current = [...new Set([...seen.current, ...keys])];
  return seen.current;
}

/** @param {{game: Game, noteKey: string}} props */
function NamedNote({ game, noteKey }) {
  const label = t("note.on", { conclusion: conclusionOf(noteKey) });
  return html`
    <div class="named-note">
      <p class="credit"><${CellText} text=${label} /></p>
      <${SavedText} game=${game} field=${`step ${noteKey}`} label=${label} lines=${2} />
    </div>`;
}

/**
 * The note on a step, and others that share a conclusion with it. Give it a `key` for each step.
 *
 * @param {{game: Game, stepKey: string}} props
 */
export function StepNotes({ game, stepKey }) {
  const keys = useStaying(notesOn(game, stepKey));
  const same = keys.includes(stepKey) ? stepKey : keys.find((key) => conclusionOf(key) === conclusionOf(stepKey));
  const own = useRef(same ?? stepKey).current;
  return html`
    <${SavedText} game=${game} field=${`step ${own}`} label=${t("note.step")} placeholder=${t("note.step.empty")} lines=${2} />
    ${keys.filter((key) => key !== own).map((key) => html`<${NamedNote} key=${key} game=${game} noteKey=${key} />`)}`;
}

/** @param {{game: Game}} props */
export function AllNotes({ game }) {
  const keys = useStaying(Object.keys(game.notes));
  return (
    keys.length > 0 &&
    html`
      <details class="all-notes">
        <summary>${t("note.all", { count: Object.keys(game.notes).length })}</summary>
        ${keys.map((key) => html`<${NamedNote} key=${key} game=${game} noteKey=${key} />`)}
      </details>`
  );
}
