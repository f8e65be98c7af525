import { html } from "/assets/vendor/preact.js";
import { LEVELS } from "../state/catalogue.js";
import { t } from "../words/words.js";
import { withCriterion } from "./ListFilter.js";

/** @import {Query, Table} from "./list.js" */
/** @typedef {{label: string, count: number, value: string, look?: string}} Bar */

/** @param {{name: "level" | "rating", bars: Bar[], query: Query, onChange: (query: Query) => void}} props */
function Bars({ name, bars, query, onChange }) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return html`
    <div class="bars" role="group" aria-label=${t(`list.${name}`)}>
      ${bars.map(({ label, count, value, look = "" }) => {
        const chosen = query.criteria[name] === value;
        return html`
          <button type="button" class=${look} aria-pressed=${String(chosen)} aria-label="${label}: ${count}"
            onClick=${() => onChange(withCriterion(query, name, chosen ? "" : value))}>
            <small>${count || ""}</small><i style=${{ height: `${(36 * count) / most}px` }} /><span>${label}</span>
          </button>`;
      })}
    </div>`;
}

/**
 * The matches by level and by rating. A bar is also a filter.
 *
 * @param {{table: Table, query: Query, onChange: (query: Query) => void}} props
 */
export function Histogram({ table: { levels, ratings }, query, onChange }) {
  const byLevel = LEVELS.map((level) => ({
    label: t(`level.${level}`),
    count: levels[level] ?? 0,
    value: level,
    look: `level-${level}`,
  }));
  const wholes = new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, ...Object.keys(ratings).map(Number)]);
  const byRating = [...wholes]
    .sort((first, second) => first - second)
    .map((whole) => ({ label: `${whole}.x`, count: ratings[whole] ?? 0, value: `${whole}.0-${whole}.9` }));
  return html`
    <div class="histograms">
      <${Bars} name="level" bars=${byLevel} query=${query} onChange=${onChange} />
      <${Bars} name="rating" bars=${byRating} query=${query} onChange=${onChange} />
    </div>`;
}
