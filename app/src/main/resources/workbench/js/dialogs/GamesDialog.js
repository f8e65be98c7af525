import { html, useEffect, useState } from "/assets/vendor/preact.js";
import { call } from "../api.js";
import { listGames, openGame } from "../state/game.js";
import { openLatest } from "../state/opening.js";
import { state, update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { Dialog } from "../widgets/Dialog.js";
import { MiniBoard } from "../widgets/MiniBoard.js";
import { language, t } from "../words/words.js";

/** @import {GameSummary} from "../types.js" */

/** @param {{game: GameSummary, onDelete: () => void}} props */
function SavedGame({ game: { id, title, size, givens, values, changed }, onDelete }) {
  const [doomed, setDoomed] = useState(false);
  const empty = values.split(".").length - 1;
  const when = new Date(changed).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const open = async () => {
    await openGame(id);
    update({ dialog: null, draft: null });
  };
  return html`
    <li>
      <button class="row" aria-current=${String(id === state.game?.id)} onClick=${open}>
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
  const [games, setGames] = useState(/** @type {GameSummary[]} */ ([]));
  useEffect(() => {
    listGames().then(setGames);
  }, []);
  /** @param {string} id */
  const remove = async (id) => {
    await call("DELETE", `/games/${id}`);
    if (id === state.game?.id) {
      await openLatest(games.find((game) => game.id !== id)?.id);
    }
    setGames(await listGames());
  };
  return html`
    <${Dialog} title=${t("games.title")}>
      <p class="muted">${t("games.intro")}</p>
      <ul class="cards">${games.map((game) => html`<${SavedGame} key=${game.id} game=${game} onDelete=${() => remove(game.id)} />`)}</ul>
    <//>`;
}
