import { html } from "/assets/vendor/preact.js";
import { DraftPanel } from "../panels/DraftPanel.js";
import { HintPanel } from "../panels/HintPanel.js";
import { HistoryPanel } from "../panels/HistoryPanel.js";
import { PathPanel } from "../panels/PathPanel.js";
import { PuzzlePanel } from "../panels/PuzzlePanel.js";
import { PuzzleRules } from "../panels/PuzzleRules.js";
import { ReviewPanel } from "../panels/ReviewPanel.js";
import { StepsPanel } from "../panels/StepsPanel.js";
import { WhyPanel } from "../panels/WhyPanel.js";
import { switchTo } from "../state/analyses.js";
import { state } from "../state/store.js";
import { t } from "../words/words.js";

const PANELS = { hint: HintPanel, path: PathPanel, steps: StepsPanel, history: HistoryPanel, puzzle: PuzzlePanel };
const TABS = /** @type {(keyof typeof PANELS)[]} */ (Object.keys(PANELS));

function shownTab() {
  return state.tab === "review" ? "history" : state.tab;
}

/** @param {KeyboardEvent} event */
function onTabKey(event) {
  const move = { ArrowRight: 1, ArrowLeft: TABS.length - 1 }[event.key];
  if (move) {
    const tab = TABS[(TABS.indexOf(shownTab()) + move) % TABS.length];
    switchTo({ tab });
    document.getElementById(`tab-${tab}`)?.focus();
  }
}

export function SidePanel() {
  const { why, draft, game } = state;
  // The review has no tab of its own: it is a way to read the history.
  const reviewing = state.tab === "review";
  const tab = shownTab();
  const heading = html`<h2 class="unseen">${t("side.title")}</h2>`;
  if (draft) {
    return html`<aside class="side">${heading}<div class="panel"><${DraftPanel} draft=${draft} /></div></aside>`;
  }
  return html`
    <aside class="side">
      ${heading}
      ${game && html`<${PuzzleRules} key=${game.id} game=${game} />`}
      <div class="tabs" role="tablist" onKeyDown=${onTabKey}>
        ${TABS.map(
          (each) => html`
            <button id="tab-${each}" role="tab" aria-selected=${String(each === tab && !why)} tabindex=${each === tab ? 0 : -1}
                    onClick=${() => (each !== state.tab || why) && switchTo({ tab: each })}>${t(`tab.${each}`)}</button>`,
        )}
      </div>
      <div class="panel" role="tabpanel" key=${why ? "why" : state.tab} aria-label=${why ? t("tool.why") : t(`tab.${tab}`)}>
        <${why ? WhyPanel : reviewing ? ReviewPanel : PANELS[tab]} game=${game} why=${why} />
      </div>
    </aside>`;
}
