import { html } from "/assets/vendor/preact.js";
import { MiniBoard } from "../widgets/MiniBoard.js";
import { t } from "../words/words.js";

/** @import {ListRow, Order, Query} from "./list.js" */

/** @param {ListRow} row */
function progressOf({ game, givens, values = "" }) {
  if (!game) {
    return "";
  }
  return t(values === givens ? "list.opened" : values.includes(".") ? "list.started" : "list.filled");
}

/** @param {{row: ListRow, picked: boolean, onPick: () => void, onPlay: () => void}} props */
function Row({ row, picked, onPick, onPlay }) {
  const { number, line, title, givens, clues, level, score, rating, problem, values } = row;
  if (!givens) {
    return html`<tr><td /><td colspan="4" class="unread">${t("open.line", { line })}: ${problem}</td></tr>`;
  }
  const lacking = problem ? html`<abbr title=${problem}>–</abbr>` : "…";
  return html`
    <tr>
      <td><input type="checkbox" checked=${picked} aria-label=${t("list.pick", { number })} onChange=${onPick} /></td>
      <td>
        <button type="button" class="play" onClick=${onPlay}>
          <${MiniBoard} givens=${givens} values=${values} />
          <span>
            <strong>${title || t("open.numbered", { number })}</strong>
            <span class="muted">${t("open.line", { line })}</span> <span class="played">${progressOf(row)}</span>
          </span>
        </button>
      </td>
      <td>${clues}</td>
      <td class="level-${level}">${level ? html`<b>${t(`level.${level}`)}</b> <span class="muted">${score}</span>` : lacking}</td>
      <td>${rating?.toFixed(1) ?? lacking}</td>
    </tr>`;
}

/**
 * @param {object} props
 * @param {ListRow[]} props.rows
 * @param {Query} props.query
 * @param {number[]} props.picked
 * @param {(query: Query) => void} props.onChange
 * @param {(row: ListRow) => void} props.onPick
 * @param {(row: ListRow) => void} props.onPlay
 */
export function ListRows({ rows, query, picked, onChange, onPick, onPlay }) {
  /**
   * @param {Order} sort
   * @param {string} label
   */
  const heading = (sort, label) => {
    const current = query.sort === sort;
    return html`
      <th aria-sort=${current ? (query.falling ? "descending" : "ascending") : "none"}>
        <button type="button" onClick=${() => onChange({ ...query, sort, falling: current && !query.falling, offset: 0 })}>${label}</button>
      </th>`;
  };
  return html`
    <table class="list-rows">
      <thead>
        <tr>
          <td />${heading("line", t("list.puzzle"))}${heading("clues", t("list.clues"))}
          ${heading("score", t("list.level"))}${heading("rating", t("list.rating"))}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<${Row} key=${row.number} row=${row} picked=${picked.includes(row.number)} onPick=${() => onPick(row)} onPlay=${() => onPlay(row)} />`,
        )}
      </tbody>
    </table>`;
}
