import { html, useState } from "/assets/vendor/preact.js";
import { lastOf, within } from "../board/cases.js";
import { showFrame } from "../state/analyses.js";
import { Button } from "../widgets/Button.js";
import { CellText } from "../widgets/CellText.js";
import { FrameStepper, placeInWalk } from "../widgets/FrameStepper.js";
import { useCurrentInView } from "../widgets/hooks.js";
import { Icon } from "../widgets/Icon.js";
import { t } from "../words/words.js";

/** @import {Frame, Step} from "../types.js" */

/** @param {{frame: Frame}} props */
function MoveText({ frame: { number, text } }) {
  return html`${number > 0 && html`<b class="move-number">${number}</b> `}<${CellText} text=${text} />`;
}

/**
 * A case of a proof. It opens when it is chosen, and the board then shows what follows in it.
 *
 * @param {{frames: Frame[], index: number, frame: number, alone: boolean}} props
 */
function Case({ frames, index, frame, alone }) {
  const [opened, setOpened] = useState(alone);
  const last = lastOf(frames, index);
  const open = opened || (frame > index && frame <= last);
  const choose = () => {
    setOpened(!(open && frame === index));
    showFrame(index, true);
  };
  return html`
    <li>
      <button class="row case" aria-current=${String(index === frame)} aria-expanded=${String(open)} onClick=${choose}>
        <${Icon} name="right" />
        <span><${MoveText} frame=${frames[index]} /> <span class="muted">${t("walk.count", { count: last - index })}</span></span>
      </button>
      ${open && html`<${Moves} frames=${frames} opening=${index} frame=${frame} />`}
    </li>`;
}

/**
 * @param {{frames: Frame[], opening: number, frame: number}} props
 * @returns {unknown}
 */
function Moves({ frames, opening, frame }) {
  const direct = within(frames, opening);
  const cases = direct.filter((index) => lastOf(frames, index) > index);
  return html`
    <ol>
      ${direct.map((index) =>
        cases.includes(index)
          ? html`<${Case} key=${index} frames=${frames} index=${index} frame=${frame} alone=${opening < 0 && cases.length === 1} />`
          : html`
            <li key=${index} class=${frames[index].opensStage ? "stage-start" : ""}>
              <button class="row" aria-current=${String(index === frame)} onClick=${() => showFrame(index)}>
                <span><${MoveText} frame=${frames[index]} /></span>
              </button>
            </li>`,
      )}
    </ol>`;
}

/**
 * A proof move by move, as an outline in which each case opens.
 *
 * @param {{step: Step, frame: number}} props
 */
export function Walk({ step, frame }) {
  const { frames } = step;
  const list = useCurrentInView(frame, true);
  return html`
    <section class="walk">
      <header>
        <h4>${t("walk.title")}</h4>
        <span class="muted">${placeInWalk(frame, frames.length)}</span>
        ${frame >= 0 && html`<${Button} label=${t("walk.whole")} look="quiet" onClick=${() => showFrame(-1)} />`}
        <${FrameStepper} frame=${frame} count=${frames.length} onStep=${showFrame} />
      </header>
      ${frame < 0 && frames.some(({ depth }) => depth > 0) && html`<p class="credit">${t("walk.cases")}</p>`}
      ${frame < 0 && step.picture.held && html`<p class="credit">${t("walk.held")}</p>`}
      <div class="moves-list" ref=${list}><${Moves} key=${step.key} frames=${frames} opening=${-1} frame=${frame} /></div>
    </section>`;
}
