import { html, useLayoutEffect, useRef, useState } from "/assets/vendor/preact.js";
import { filledCount } from "../board/digits.js";
import { ListTable } from "../lists/ListTable.js";
import { latestList, listOf } from "../lists/list.js";
import { PictureButtons } from "../scan/PictureButtons.js";
import { copyIntoGrid } from "../state/draft.js";
import { openSource, startFound } from "../state/opening.js";
import { NOTHING_OPENING, state, update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { Dialog } from "../widgets/Dialog.js";
import { withText } from "../widgets/hooks.js";
import { MiniBoard } from "../widgets/MiniBoard.js";
import { t } from "../words/words.js";
import { ResumeDraft } from "./ResumeDraft.js";
import { RuleChoice } from "./RuleChoice.js";

/** @import {FoundPuzzle, Rule} from "../types.js" */

const PAGE = 60;

/** @param {{puzzle: FoundPuzzle, number: number}} props */
function Found({ puzzle, number }) {
  const { position, title, trace, line, error } = puzzle;
  if (!position) {
    return html`<li class="notice bad">${t("open.line", { line })}: ${error}</li>`;
  }
  const size = Math.round(Math.sqrt(position.givens.length));
  const clues = t("clues", { count: filledCount(position.givens) });
  return html`
    <li>
      <button class="row" onClick=${() => startFound(puzzle)}>
        <${MiniBoard} givens=${position.givens} values=${position.values} />
        <span>
          <strong>${title || t("open.numbered", { number })}</strong>
          <span class="muted">${size}×${size} · ${trace ? t("open.trace") : clues} · ${t("open.line", { line })}</span>
        </span>
      </button>
    </li>`;
}

/** @param {{reading: import("../types.js").Reading}} props */
function PuzzleList({ reading: { puzzles, more } }) {
  const [shown, setShown] = useState(PAGE);
  const count = puzzles.filter(({ position }) => position).length;
  return html`
    <p>${t(more ? "open.first" : "open.found", { count })}</p>
    <ul class="cards">${puzzles.slice(0, shown).map((puzzle, index) => html`<${Found} puzzle=${puzzle} number=${index + 1} />`)}</ul>
    <div class="actions">
      ${shown < puzzles.length && html`<${Button} label=${t("open.more")} onClick=${() => setShown(shown + 4 * PAGE)} />`}
      <${Button} label=${t("open.other")} onClick=${() => update({ opening: NOTHING_OPENING })} />
    </div>`;
}

function Source() {
  const { opening } = state;
  const list = latestList();
  const [rules, setRules] = useState(/** @type {Rule[]} */ ([]));
  const [boxes, setBoxes] = useState("");
  const [from, setFrom] = useState("");
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const field = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // On a touch screen the keyboard would rise over the buttons for a photo.
    if (!matchMedia("(pointer: coarse)").matches) {
      queueMicrotask(() => field.current?.focus());
    }
  }, []);
  /** @param {string | Blob | undefined} source */
  const open = (source) => source && openSource(source, { rules: rules.join(","), boxes: boxes.trim(), from });
  const onPicked = () => {
    open(picker.current?.files?.[0]);
    // Or else the same file, once mended, could not be picked again.
    if (picker.current) {
      picker.current.value = "";
    }
  };
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    open(opening.file ?? opening.text);
  };
  return html`
    <form class="stack" onSubmit=${onSubmit}>
      <p class="muted">${t("open.intro")}</p>
      <textarea ref=${field} class="code" rows="11" spellcheck=${false} wrap="off" aria-label=${t("open.text")}
                placeholder=${opening.file instanceof File ? opening.file.name : t("open.text.empty")} value=${opening.text}
                onInput=${withText((text) => update({ opening: { ...opening, text, file: null, error: "" } }))} />
      ${opening.error && html`<div class="notice bad" role="alert"><p><strong>${t("open.failed")}</strong> ${opening.error}</p></div>`}
      <details>
        <summary>${t("open.options")}</summary>
        <div class="shape">
          <label class="field">
            <span class="caption">${t("open.boxes")}</span>
            <input size="8" placeholder="2x3" value=${boxes} onInput=${withText(setBoxes)} />
          </label>
          <label class="field">
            <span class="caption">${t("share.format")}</span>
            <select value=${from} onChange=${withText(setFrom)}>
              <option value="">${t("open.detect")}</option>
              ${state.catalogue?.readers.map(({ id }) => html`<option>${id}</option>`)}
            </select>
          </label>
          <${RuleChoice} rules=${rules} onChange=${setRules} />
        </div>
      </details>
      <div class="actions">
        <${Button} label=${t("open.go")} look="primary" disabled=${!opening.file && !opening.text.trim()} />
        <${Button} label=${t("open.file")} icon="open" onClick=${() => picker.current?.click()} />
        <${Button} label=${t("open.type")} icon="corner" onClick=${() => copyIntoGrid(rules)} />
        <${ResumeDraft} kind="copy" />
        ${list && html`<${Button} label=${t("list.return")} onClick=${() => update({ opening: list.opening })} />`}
        <input ref=${picker} type="file" hidden onChange=${onPicked} />
        <${PictureButtons} />
      </div>
    </form>`;
}

export function OpenDialog() {
  const { reading } = state.opening;
  if (reading?.listOptions) {
    const list = listOf(state.opening);
    return html`<${Dialog} title=${t("open.title")} wide><${ListTable} key=${list} list=${list} /><//>`;
  }
  return html`<${Dialog} title=${t("open.title")}>${reading ? html`<${PuzzleList} reading=${reading} />` : html`<${Source} />`}<//>`;
}
