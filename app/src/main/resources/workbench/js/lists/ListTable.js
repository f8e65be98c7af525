import { html, useLayoutEffect, useState } from "/assets/vendor/preact.js";
import { messageOf } from "../api.js";
import { NOTHING_OPENING, update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { withText } from "../widgets/hooks.js";
import { t } from "../words/words.js";
import { Histogram } from "./Histogram.js";
import { ListFilter } from "./ListFilter.js";
import { ListRows } from "./ListRows.js";
import { fetchTable, PAGE, playRow, saveSelection } from "./list.js";

/** @import {ListRow, OpenList, Query, Table} from "./list.js" */

const FIRST_PAUSE_MILLIS = 100;
const LONGEST_PAUSE_MILLIS = 1000;

/**
 * Follows the host's work on a query until that is done. Asking is also what keeps the host at it.
 *
 * @param {OpenList} list
 * @param {Query} query
 */
function useTable(list, query) {
  const [table, setTable] = useState(/** @type {Table | null} */ (null));
  const [error, setError] = useState("");
  useLayoutEffect(() => {
    let wanted = true;
    /** @param {number} pause */
    const refresh = async (pause) => {
      try {
        const next = await fetchTable(list);
        if (wanted) {
          setTable(next);
          setError("");
        }
        if (next.stage === "reading" || next.unrated > 0 || next.tested < next.records) {
          setTimeout(() => wanted && refresh(Math.min(2 * pause, LONGEST_PAUSE_MILLIS)), pause);
        }
      } catch (failure) {
        if (wanted) {
          setError(messageOf(failure));
        }
      }
    };
    refresh(FIRST_PAUSE_MILLIS);
    return () => {
      wanted = false;
    };
  }, [list, query]);
  return { table, error, setError };
}

/** @param {Table} table */
function statusOf({ stage, records, unrated, tested, undecided, matches }) {
  return [
    stage === "reading" && t("list.reading"),
    matches === records ? t("list.all", { count: records }) : t("list.matches", { count: matches, records }),
    tested < records && t("list.searching", { count: records - tested }),
    unrated > 0 && t("list.rating.left", { count: unrated }),
    undecided > 0 && t("list.undecided", { count: undecided }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {{list: OpenList}} props */
export function ListTable({ list }) {
  const [query, setQuery] = useState(list.query);
  const [picked, setPicked] = useState(list.picked);
  const [title, setTitle] = useState("");
  const [losses, setLosses] = useState(/** @type {string[]} */ ([]));
  const { table, error, setError } = useTable(list, query);
  /** @param {Query} next */
  const ask = (next) => {
    list.query = next;
    setQuery(next);
    setLosses([]);
  };
  /** @param {number[]} numbers */
  const pick = (numbers) => {
    list.picked = numbers;
    setPicked(numbers);
  };
  /** @param {ListRow} row */
  const onPick = ({ number }) =>
    pick(picked.includes(number) ? picked.filter((other) => other !== number) : [...picked, number]);
  /** @param {Promise<unknown>} work */
  const attempt = (work) =>
    work.then(
      () => setError(""),
      (failure) => setError(messageOf(failure)),
    );
  /**
   * @param {string} format
   * @param {string} bookTitle
   */
  const save = (format, bookTitle) => {
    setLosses([]);
    return attempt(saveSelection(list, format, bookTitle).then(setLosses));
  };
  const count = picked.length || (table?.matches ?? 0);
  return html`
    ${table?.stage === "cut" && html`<p class="notice">${t("list.cut", { records: table.records })}</p>`}
    <${ListFilter} query=${query} onChange=${ask} />
    ${table && html`<${Histogram} table=${table} query=${query} onChange=${ask} />`}
    <p class="list-status">${table ? statusOf(table) : !error && t("list.reading")}</p>
    ${
      table &&
      html`<${ListRows} rows=${table.rows} query=${query} picked=${picked} onChange=${ask} onPick=${onPick}
        onPlay=${(/** @type {ListRow} */ row) => attempt(playRow(list, row))} />`
    }
    <div class="list-actions">
      ${error && html`<p class="notice bad" role="alert">${error}</p>`}
      ${losses.length > 0 && html`<div class="list-losses" role="status" tabindex="0">${losses.map((loss) => html`<p class="caveat">${loss}</p>`)}</div>`}
      <${Button} label=${t("list.back")} disabled=${query.offset === 0} onClick=${() => ask({ ...query, offset: query.offset - PAGE })} />
      <${Button} label=${t("list.on")} disabled=${query.offset + PAGE >= (table?.matches ?? 0)}
        onClick=${() => ask({ ...query, offset: query.offset + PAGE })} />
      <input placeholder=${t("list.title")} aria-label=${t("list.title")} value=${title} onInput=${withText(setTitle)} />
      <${Button} label=${t("list.book", { count })} look="primary" disabled=${!count} onClick=${() => save("pdf", title)} />
      <${Button} label=${t("list.save")} disabled=${!count} onClick=${() => save("", "")} />
      ${picked.length > 0 && html`<${Button} label=${t("list.unpick")} look="quiet" onClick=${() => pick([])} />`}
      <${Button} label=${t("open.other")} look="quiet" onClick=${() => update({ opening: NOTHING_OPENING })} />
    </div>`;
}
