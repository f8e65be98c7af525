import { html, useLayoutEffect } from "/assets/vendor/preact.js";
import { cellName, symbol } from "../board/digits.js";
import { openJudge } from "../learn/room.js";
import { showHint, showStep, stepsOf, switchTo } from "../state/analyses.js";
import { applyShown, nextHint } from "../state/play.js";
import { isOnPaper, preferences } from "../state/preferences.js";
import { state, update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { CellText } from "../widgets/CellText.js";
import { Choice } from "../widgets/Choice.js";
import { Icon } from "../widgets/Icon.js";
import { t } from "../words/words.js";
import { AnalysisStatus } from "./Analysis.js";
import { StepRow } from "./StepList.js";
import { LevelBadge, StepView } from "./StepView.js";

/** @import {Game, Step} from "../types.js" */

/** @param {{game: Game}} props */
function Welcome({ game }) {
  /** @type {(icon: string, title: string, text: string, onClick: () => void) => unknown} */
  const way = (icon, title, text, onClick) => html`
    <button class="row way" onClick=${onClick}>
      <${Icon} name=${icon} /><span><strong>${title}</strong><span class="muted">${text}</span></span>
    </button>`;
  return html`
    <h3>${t("hint.title")}</h3>
    ${game.board.status === "broken" && preferences.showMistakes ? html`<p class="notice bad" role="status">${t("hint.broken")}</p>` : html`<p class="muted">${t("hint.intro")}</p>`}
    <div class="actions">
      <${Button} label=${t("hint.ask")} icon="hint" look="primary" onClick=${nextHint} />
      <${Button} label=${t("hint.show")} onClick=${() => showHint(3)} />
    </div>
    <div class="ways">
      ${way("flag", t("way.judge"), t("way.judge.text"), openJudge)}
      ${way("open", t("way.paste"), t("way.paste.text"), () => update({ dialog: "open" }))}
      ${way("set", t("way.play"), t(isOnPaper() ? "way.play.paper" : "way.play.text"), () => update({ dialog: "help" }))}
      ${way("why", t("way.why"), t("way.why.text"), () => update({ tool: "why" }))}
      ${way("step", t("way.path"), t("way.path.text"), () => switchTo({ tab: "path" }))}
    </div>`;
}

function Solved() {
  return html`
    <div class="solved">
      <${Icon} name="set" />
      <h3>${t("solved.title")}</h3>
      <p class="muted">${t("solved.text")}</p>
      <${Button} label=${t("review.open")} onClick=${() => switchTo({ tab: "review" })} />
      <${Button} label=${t("solved.again")} icon="plus" look="primary" onClick=${() => update({ dialog: "new" })} />
    </div>`;
}

/**
 * @param {Step} step
 * @param {number} size
 */
function whereToLook({ focus: { cells, digits } }, size) {
  const place = cells.length === 1 ? t("hint.lookAt", { cell: cellName(cells[0], size) }) : t("hint.lookShaded");
  const what = t("hint.digits", { count: digits.length, digits: digits.map(symbol).join(", ") });
  return digits.length > 0 ? `${place} ${what}` : place;
}

/** @param {{game: Game}} props */
export function HintPanel({ game }) {
  const { grade, shown } = state;
  // On a phone the board stays at the top, and each grade must come to lie below it.
  useLayoutEffect(() => {
    if (shown) {
      document.querySelector(".panel > .choice")?.scrollIntoView({ block: "start" });
    }
  }, [grade, shown?.step]);
  if (game.board.status === "solved") {
    return html`<${Solved} />`;
  }
  if (grade === 0) {
    return html`<${Welcome} game=${game} />`;
  }
  if (!shown) {
    return html`<${AnalysisStatus} slot="hint" />`;
  }
  const { step, frame } = shown;
  const caveat = stepsOf("hint")?.outcome;
  const grades = /** @type {const} */ ([1, 2, 3]).map((each) => [each, t(`hint.grade${each}`)]);
  const applyAndGoOn = async () => {
    if (await applyShown()) {
      await showHint(3);
    }
  };
  const told = html`
    <p class="explanation" aria-live="polite"><${CellText} text=${whereToLook(step, game.grid.size)} /></p>
    ${
      grade === 2 &&
      html`
        <article class="step-view">
          <header><h3>${step.name}</h3><${LevelBadge} level=${step.level} /></header>
          <p>${step.about}</p>
        </article>`
    }
    <div class="actions"><${Button} label=${t(grade === 1 ? "hint.which" : "hint.show")} look="primary" onClick=${nextHint} /></div>`;
  const way = stepsOf("hint")?.steps ?? [];
  const explained = html`
    ${
      way.length > 1 &&
      html`
        <section class="hint-way">
          <h4>${t("hint.way", { count: way.length })}</h4>
          <ol class="step-list">
            ${way.map((each) => html`<${StepRow} step=${each} numbered current=${each.number === step.number} onClick=${() => showStep("hint", each.number)} />`)}
          </ol>
        </section>`
    }
    <${StepView} step=${step} frame=${frame}>
      <div class="actions">
        <${Button} label=${t("apply")} icon="set" look="primary" onClick=${applyShown} />
        <${Button} label=${t("apply.next")} onClick=${applyAndGoOn} />
      </div>
    <//>`;
  return html`
    <${Choice} label=${t("hint.grades")} value=${grade} options=${grades} onChoose=${showHint} />
    ${caveat && html`<p class="notice">${caveat}</p>`}
    ${grade < 3 ? told : explained}`;
}
