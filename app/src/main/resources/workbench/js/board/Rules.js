import { html } from "/assets/vendor/preact.js";
import { language, t } from "../words/words.js";
import { Sample } from "./shapes.js";

/** @import {Board, Grid} from "../types.js" */

const MOST_COMBINATIONS = 14;

/**
 * @template Words
 * @param {Record<string, Words>} translations
 */
function translated(translations) {
  return translations[language()] ?? translations.en;
}

/** @param {{sets: string[] | undefined}} props */
function Combinations({ sets }) {
  if (!sets) {
    return null;
  }
  const more = sets.length > MOST_COMBINATIONS ? ` ${t("rules.more", { count: sets.length - MOST_COMBINATIONS })}` : "";
  return html`<span class="combinations">
    ${sets.length > 0 ? `${t("rules.combinations")} ${sets.slice(0, MOST_COMBINATIONS).join(" ")}${more}` : t("rules.noCombination")}
  </span>`;
}

/**
 * A line under the board that states some of its drawn rules, or else the broken ones.
 *
 * @param {{scene: {grid: Grid, board: Board}, stated: number[]}} props
 */
export function RuleBar({ scene: { grid, board }, stated }) {
  const { drawn } = grid.layout.rules;
  const { broken, combinations } = board.rules;
  const shown = stated.length > 0 ? stated : broken;
  return (
    drawn.length > 0 &&
    html`
      <div class="rule-bar" role="status" tabindex="0">
        ${shown.length === 0 && html`<p class="muted">${t("rules.point")}</p>`}
        ${shown.map(
          (index) => html`
            <p class=${broken.includes(index) ? "broken" : ""}>
              <strong>${translated(drawn[index].name)}${broken.includes(index) ? ` (${t("rules.broken")})` : ""}</strong>
              <span>${translated(drawn[index].rule)}</span>
              <${Combinations} sets=${broken.includes(index) ? undefined : combinations[index]} />
            </p>`,
        )}
      </div>`
  );
}

/**
 * Returns the rules that a puzzle is played by, beyond those of every Sudoku.
 *
 * @param {Grid} grid
 */
export function generalRules(grid) {
  return translated(grid.layout.rules.general);
}

/** @param {{grid: Grid}} props */
export function RuleList({ grid }) {
  return generalRules(grid).map(
    ({ label, sample }) => html`<p class="rule"><${Sample} shapes=${sample} />${label}</p>`,
  );
}
