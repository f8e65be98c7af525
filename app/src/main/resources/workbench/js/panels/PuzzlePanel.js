import { html, useLayoutEffect, useState } from "/assets/vendor/preact.js";
import { cellName, symbol, withSymbol } from "../board/digits.js";
import { analyse, cancel } from "../state/analyses.js";
import { techniqueName } from "../state/catalogue.js";
import { editClues } from "../state/draft.js";
import { startGame } from "../state/opening.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { CellText } from "../widgets/CellText.js";
import { Choice } from "../widgets/Choice.js";
import { Progress } from "../widgets/Progress.js";
import { t, tOr } from "../words/words.js";
import { ClueList } from "../workshop/ClueList.js";
import { LevelBadge } from "./StepView.js";

/** @import {Diagnosis, Game, Job, Rating, Repair} from "../types.js" */

const REPAIRS_SHOWN = 24;

/**
 * Returns an analysis of the puzzle as set, with what to show while it has no result.
 *
 * @param {import("../state/store.js").Slot} slot
 * @param {string} label
 */
function usePuzzleAnalysis(slot, label) {
  const job = state.analyses[slot];
  useLayoutEffect(() => {
    if (!job) {
      analyse(slot);
    }
  }, [slot, job]);
  const status =
    job &&
    html`<${Progress} job=${job} label=${label} onCancel=${() => cancel(slot)} onRetry=${() => analyse(slot)} />`;
  return { result: job?.result, status };
}

/** @param {{rating: Rating}} props */
function Figure({ rating: { value, text, fields } }) {
  if (typeof fields.level === "string" && typeof fields.score === "number") {
    return html`<p class="figure">${value}</p><${LevelBadge} level=${fields.level} />`;
  }
  if (typeof fields.er === "number") {
    return html`<p class="figure">${value.toFixed(1)}</p><p class="credit" title=${t("rating.se.text")}>${text}</p>`;
  }
  return html`<p class="figure">${text}</p>`;
}

/** @param {{scale: import("../types.js").Offered, of: "" | " position"}} props */
function RatingCard({ scale: { id, description }, of }) {
  const { result, status } = usePuzzleAnalysis(`rating ${id}${of}`, t("job.rating"));
  // Clues without a single solution have no rating, and the diagnosis is about to say so once for all scales.
  const awaitsDiagnosis =
    state.analyses[`rating ${id}${of}`]?.state === "failed" && state.analyses.diagnosis?.state === "running";
  return html`
    <div class="rating" data-scale=${id}>
      <h4 aria-level="3" title=${description}>${tOr(`scale.${id}`, id)}</h4>
      ${result ? html`<${Figure} rating=${result} />` : !awaitsDiagnosis && status}
    </div>`;
}

/** @param {{game: Game}} props */
function Ratings({ game: { board, position } }) {
  const [chosen, setChosen] = useState(/** @type {"" | " position"} */ (""));
  const hasProgress = `${board.values}` !== `${board.givens}` || board.ruledOut.some(Boolean);
  const offersPosition = hasProgress && board.status === "open";
  const of = offersPosition ? chosen : "";
  /** @type {Job<Rating> | undefined} */
  const scored = state.analyses[`rating score${of}`];
  const uses = Object.entries(scored?.result?.uses ?? {});
  // Sudoku Explainer's scale refuses drawn rules, which is no fault of the puzzle.
  const scales = state.catalogue?.scales.filter(({ id }) => id !== "se" || !position.constraints?.length);
  /** @param {string} id */
  const levelOf = (id) => state.catalogue?.techniques.find((technique) => technique.id === id)?.level;
  return html`
    ${offersPosition && html`<${Choice} label=${t("rating.of")} value=${of} options=${[["", t("rating.clues")], [" position", t("rating.position")]]} onChoose=${setChosen} />`}
    <div class="ratings">${scales?.map((scale) => html`<${RatingCard} key=${scale.id} scale=${scale} of=${of} />`)}</div>
    <p class="credit">${t(of ? "rating.position.text" : "rating.clues.text")}</p>
    ${
      uses.length > 0 &&
      html`
        <section>
          <h4>${t("puzzle.uses")}</h4>
          <div class="uses">${uses.map(([id, count]) => html`<span class="badge level-${levelOf(id)}">${count} × ${techniqueName(id)}</span>`)}</div>
        </section>`
    }`;
}

/** @param {{game: Game, repairs: Repair[]}} props */
function Repairs({ game: { position, title, grid, about }, repairs }) {
  /** @param {Repair} repair */
  const play = ({ cell, to }) => {
    const givens = withSymbol(position.givens, cell, to);
    return startGame({
      position: { ...position, givens, values: undefined, candidates: undefined },
      title,
      provenance: { rules: about.rules },
    });
  };
  /** @param {Repair} repair */
  const words = ({ cell, from, to }) =>
    t(!to ? "repair.drop" : from ? "repair.change" : "repair.add", {
      cell: cellName(cell, grid.size),
      from: symbol(from),
      to: symbol(to),
    });
  return html`
    <section>
      <h4 aria-level="3">${t("puzzle.repairs")}</h4>
      <ul class="step-list">
        ${repairs
          .slice(0, REPAIRS_SHOWN)
          .map(
            (repair) =>
              html`<li><button class="row" onClick=${() => play(repair)}><span><${CellText} text=${words(repair)} /></span></button></li>`,
          )}
        ${repairs.length > REPAIRS_SHOWN && html`<li class="muted row">${t("more", { count: repairs.length - REPAIRS_SHOWN })}</li>`}
      </ul>
    </section>`;
}

/** @param {{game: Game, diagnosis: Diagnosis}} props */
function Facts({ game, diagnosis }) {
  const { clues, symmetry, solutions, more, differing, clash, redundant, complete } = diagnosis;
  const { size } = game.grid;
  const minimal = solutions === 1 && complete && clues > 0 && redundant.length === 0;
  return html`
    <dl class="facts">
      <dt>${t("puzzle.solutions")}</dt><dd>${more ? t("puzzle.atLeast", { count: solutions }) : solutions}</dd>
      <dt>${t("puzzle.clues")}</dt><dd>${clues}${minimal && `, ${t("puzzle.minimal")}`}</dd>
      <dt>${t("puzzle.symmetry")}</dt><dd>${tOr(`symmetry.${symmetry}`, symmetry)}</dd>
      <${ClueList} label=${t("puzzle.clash")} size=${size} cells=${clash} constraints=${diagnosis.clashingConstraints} />
      <${ClueList} label=${t("puzzle.differing")} size=${size} cells=${differing} />
      <${ClueList} label=${t("puzzle.redundant")} size=${size} cells=${redundant} constraints=${diagnosis.redundantConstraints} />
    </dl>
    ${!complete && html`<p class="credit">${t("puzzle.incomplete")}</p>`}`;
}

/** @param {{game: Game}} props */
export function PuzzlePanel({ game }) {
  const { result, status } = usePuzzleAnalysis("diagnosis", t("job.diagnosis"));
  /** @type {Diagnosis | undefined} */
  const diagnosis = result;
  const improper = diagnosis && diagnosis.solutions !== 1;
  return html`
    ${improper ? html`<p class="notice bad">${t(diagnosis.solutions ? "puzzle.several" : "puzzle.none")}</p>` : html`<${Ratings} game=${game} />`}
    ${diagnosis ? html`<${Facts} game=${game} diagnosis=${diagnosis} />` : status}
    ${improper && diagnosis.repairs.length > 0 && html`<${Repairs} game=${game} repairs=${diagnosis.repairs} />`}
    <div class="actions"><${Button} label=${t("puzzle.edit")} icon="corner" disabled=${Boolean(game.position.givenCandidates)} onClick=${() => editClues(game.position)} /></div>`;
}
