import { html } from "/assets/vendor/preact.js";
import { cellName, symbol, withSymbol } from "../board/digits.js";
import { techniqueName } from "../state/catalogue.js";
import { changeDraft, draftPuzzle } from "../state/draft.js";
import { state, update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { CellText } from "../widgets/CellText.js";
import { t, tOr } from "../words/words.js";
import { ClueList } from "./ClueList.js";
import { useFindings } from "./findings.js";
import { selectClue } from "./sketch.js";

/** @import {Completion, Grid, NamedConstraint, PositionView} from "../types.js" */

/** @param {NonNullable<import("./findings.js").Findings["logic"]>} logic */
function logicWords({ solved, filled, empty, level, hardest }) {
  const values = { filled, empty, level: t(`level.${level}`), hardest: techniqueName(hardest) };
  if (!hardest) {
    return t(solved ? "workshop.logic.full" : "workshop.logic.none");
  }
  return t(solved ? "workshop.logic.solved" : "workshop.logic.stuck", values);
}

/** @param {{grid: Grid, completion: Completion}} props */
function Proposal({ grid, completion: { givens, symmetry, fewest } }) {
  const accept = () => {
    const puzzle = draftPuzzle();
    if (puzzle) {
      changeDraft({
        ...puzzle,
        givens: givens.reduce((all, { cell, to }) => withSymbol(all, cell, to), puzzle.givens),
      });
    }
  };
  const count = givens.length;
  return html`
    <section class="proposal">
      <p>
        ${t(fewest ? "workshop.proposal.fewest" : "workshop.proposal.found", { count })}
        ${symmetry !== "none" && ` ${t("workshop.proposal.symmetry", { symmetry: tOr(`symmetry.${symmetry}`, symmetry) })}`}
      </p>
      <p class="muted"><${CellText} grid=${grid} text=${givens.map(({ cell, to }) => `${cellName(cell, grid.size)}=${symbol(to)}`).join(", ")} /></p>
      <div class="actions"><${Button} label=${t("workshop.proposal.add", { count })} onClick=${accept} /></div>
    </section>`;
}

/** @param {{draft: PositionView}} props */
export function DraftFindings({ draft }) {
  const { solutions, logic, diagnosis, error } = useFindings(draft);
  const waiting = html`<span class="muted">${error ? "–" : t("workshop.searching")}</span>`;
  /** @type {(label: string, cells: number[], constraints: NamedConstraint[]) => unknown} */
  const row = (label, cells, constraints) =>
    html`<${ClueList} label=${label} size=${draft.grid.size} cells=${cells} constraints=${constraints} onPick=${selectClue} />`;
  const count = solutions?.more ? t("puzzle.atLeast", { count: solutions.count }) : solutions?.count;
  const cutShort = diagnosis?.complete === false || (state.showsTrueCandidates && solutions?.complete === false);
  return html`
    <dl class="facts findings">
      <dt>${t("puzzle.solutions")}</dt><dd data-finding="solutions">${count ?? waiting}</dd>
      ${solutions?.count !== 0 && html`<dt>${t("workshop.logic")}</dt><dd data-finding="logic">${logic ? logicWords(logic) : waiting}</dd>`}
      ${!diagnosis && html`<dt>${t(solutions?.count === 0 ? "puzzle.clash" : "puzzle.redundant")}</dt><dd>${waiting}</dd>`}
      ${diagnosis && row(t("puzzle.clash"), diagnosis.clash, diagnosis.clashingConstraints)}
      ${diagnosis && row(t("puzzle.redundant"), diagnosis.redundant, diagnosis.redundantConstraints)}
    </dl>
    ${error && html`<p class="notice bad" role="alert">${error}</p>`}
    ${cutShort && html`<p class="credit">${t("puzzle.incomplete")}</p>`}
    <label class="switch-row">
      <input type="checkbox" checked=${state.showsTrueCandidates} onChange=${() => update({ showsTrueCandidates: !state.showsTrueCandidates })} />
      ${t("workshop.trueCandidates")}
    </label>
    ${diagnosis?.completion && html`<${Proposal} grid=${draft.grid} completion=${diagnosis.completion} />`}`;
}
