import { html } from "/assets/vendor/preact.js";
import { DraftPanel } from "../panels/DraftPanel.js";
import { HintPanel } from "../panels/HintPanel.js";
import { HistoryPanel } from "../panels/HistoryPanel.js";
import { PathPanel } from "../panels/PathPanel.js";
import { PuzzlePanel } from "../panels/PuzzlePanel.js";
import { PuzzleRules } from "../panels/PuzzleRules.js";
import { StepsPanel } from "../panels/StepsPanel.js";
import { WhyPanel } from "../panels/WhyPanel.js";
import { switchTo } from "../state/analyses.js";
import { state } from "../state/store.js";
import { t } from "../words/words.js";

const PANELS = { hint: HintPanel, path: PathPanel, steps: StepsPanel, history: HistoryPanel, puzzle: PuzzlePanel };
const TABS = /** @type {(keyof typeof PANELS)[]} */ (Object.keys(PANELS));

/** @param {KeyboardEvent} event */
function onTabKey(event) {
  const move = { ArrowRight: 1, ArrowLeft: TABS.length - 1 }[event.key];
  if (move) {
    const tab = TABS[(TABS.indexOf(state.tab) + move) % TABS.length];
    switchTo({ tab });
    document.getElementById(`tab-${tab}`)?.focus();
  }
}

export function SidePanel() {
  const { tab, why, draft, game } = state;
  if (draft) {
    return html`<aside class="side"><div class="panel"><${DraftPanel} draft=${draft} /></div></aside>`;
  }
  return html`
    <aside class="side">
      ${game && html`<${PuzzleRules} key=${game.id} game=${game} />`}
      <div class="tabs" role="tablist" onKeyDown=${onTabKey}>
        ${TABS.map(
          (each) => html`
            <button id="tab-${each}" role="tab" aria-selected=${String(each === tab && !why)} tabindex=${each === tab ? 0 : -1}
                    onClick=${() => (each !== tab || why) && switchTo({ tab: each })}>${t(`tab.${each}`)}</button>`,
        )}
      </div>
      <div class="panel" role="tabpanel" key=${why ? "why" : tab} aria-label=${why ? t("tool.why") : t(`tab.${tab}`)}>
        <${why ? WhyPanel : PANELS[tab]} game=${game} why=${why} />
      </div>
    </aside>`;
}
