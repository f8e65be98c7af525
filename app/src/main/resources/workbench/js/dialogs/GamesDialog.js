import { html, useEffect, useState } from "/assets/vendor/preact.js";
import { call } from "../api.js";
import { listGames } from "../state/game.js";
import { openGame, showLatest } from "../state/opening.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { Dialog } from "../widgets/Dialog.js";
import { withText } from "../widgets/hooks.js";
import { MiniBoard } from "../widgets/MiniBoard.js";
import { language, t } from "../words/words.js";

/** @import {GameList, GameSummary} from "../types.js" */

const PAGE = 50;

/** @param {{game: GameSummary, onDelete: () => void}} props */
function SavedGame({ game: { id, title, size, givens, values, changed }, onDelete }) {
  const [doomed, setDoomed] = useState(false);
  const empty = values.split(".").length - 1;
  const when = new Date(changed).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  return html`
    <li>
      <button class="row" aria-current=${String(id === state.game?.id)} onClick=${() => openGame(id)}>
        <${MiniBoard} givens=${givens} values=${values} />
        <span>
          <strong>${title || t("title.none")}</strong>
          <span class="muted">${size}×${size} · ${empty ? t("games.left", { count: empty }) : t("games.full")} · ${when}</span>
        </span>
      </button>
      ${
        doomed
          ? html`<${Button} label=${t("games.reallyDelete")} look="danger" onClick=${onDelete} />
              <${Button} label=${t("cancel")} icon="close" look="quiet bare" onClick=${() => setDoomed(false)} />`
          : html`<${Button} label=${t("games.delete")} icon="trash" look="quiet bare" onClick=${() => setDoomed(true)} />`
      }
    </li>`;
}

export function GamesDialog() {
  const [wish, setWish] = useState({ search: "", offset: 0, limit: PAGE });
  const [list, setList] = useState(/** @type {(GameList & {offset: number}) | null} */ (null));
  useEffect(() => {
    let wanted = true;
    listGames(wish).then((found) => wanted && setList({ ...found, offset: wish.offset }));
    return () => {
      wanted = false;
    };
  }, [wish]);
  const { games = [], total = 0, offset = 0 } = list ?? {};
  /** @param {string} id */
  const remove = async (id) => {
    await call("DELETE", `/games/${id}`);
    if (id === state.game?.id) {
      await showLatest((await listGames({ limit: 1 })).games.at(0)?.id);
    }
    setWish({ ...wish, offset: games.length > 1 ? offset : Math.max(offset - PAGE, 0) });
  };
  const shown = total ? t("games.shown", { first: offset + 1, last: offset + games.length, total }) : t("games.none");
  return html`
    <${Dialog} title=${t("games.title")}>
      <div class="fields">
        <input type="search" aria-label=${t("games.search")} placeholder=${t("games.search.empty")} value=${wish.search}
               onInput=${withText((search) => setWish({ ...wish, search, offset: 0 }))} />
      </div>
      <div class="pager">
        <p class="muted" role="status">${list && shown}</p>
        <${Button} label=${t("games.newer")} icon="left" look="bare" disabled=${offset === 0} onClick=${() => setWish({ ...wish, offset: offset - PAGE })} />
        <${Button} label=${t("games.older")} icon="right" look="bare" disabled=${offset + PAGE >= total} onClick=${() => setWish({ ...wish, offset: offset + PAGE })} />
      </div>
      <ul class="cards">${games.map((game) => html`<${SavedGame} key=${game.id} game=${game} onDelete=${() => remove(game.id)} />`)}</ul>
      <p class="muted">${t("games.intro")}</p>
    <//>`;
}
