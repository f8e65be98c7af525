// The compact board for other sites' pages. The position and its history live here, never on the host.

import { html, render, useEffect, useMemo, useRef, useState } from "/assets/vendor/preact.js";
import { call, messageOf } from "./api.js";
import { DigitPad } from "./board/DigitPad.js";
import { historyKey, isTaken } from "./board/keys.js";
import { Legend } from "./board/Legend.js";
import { PlayBoard } from "./board/PlayBoard.js";
import { preferences, showKey } from "./state/preferences.js";
import { makeQueue } from "./state/queue.js";
import { Button } from "./widgets/Button.js";
import { useDocumentEvent } from "./widgets/hooks.js";
import { setLanguage, t } from "./words/words.js";

/** @import {Action, PositionView, Spot} from "./types.js" */

const query = new URLSearchParams(location.search);

/** Keeps the positions that were played, and which of them is shown. */
function useLine() {
  const line = useRef({ views: /** @type {PositionView[]} */ ([]), at: 0 });
  const [status, setStatus] = useState({ error: "" });
  const inTurn = useMemo(() => makeQueue((error) => setStatus({ error: messageOf(error) })), []);
  /** @param {(views: PositionView[], at: number) => Promise<typeof line.current>} next */
  const change = (next) =>
    inTurn(async () => {
      line.current = await next(line.current.views, line.current.at);
      setStatus({ error: "" });
    });
  const start = async () => ({ views: [await call("GET", `/embed/start?${query}`)], at: 0 });
  return {
    ...line.current,
    ...status,
    restart: () => change(start),
    /** @param {number} steps */
    travel: (steps) => change(async (views, at) => ({ views, at: views[at + steps] ? at + steps : at })),
    /** @param {Action | import("./board/intents.js").Intent} action */
    play: (action) =>
      change(async (views, at) => {
        if (action.kind === "singletons" && !views[at].board.singletons.some(Boolean)) {
          return { views, at };
        }
        const view = await call("POST", "/embed/move", { position: views[at].position, action });
        return { views: [...views.slice(0, at + 1), view], at: at + 1 };
      }),
  };
}

function Embed() {
  const { views, at, error, restart, travel, play } = useLine();
  const [cursor, setCursor] = useState(/** @type {Spot | null} */ (null));
  const [deleting, setDeleting] = useState(false);
  const [chosen, setShow] = useState(/** @type {import("./board/Legend.js").Show | null} */ (null));
  const view = views.at(at);
  const show = chosen ?? preferences[showKey(view?.grid.size ?? 0)];
  const scene = useMemo(() => view && { grid: view.grid, board: view.board, show }, [view, show]);
  const commands = { undo: () => travel(-1), redo: () => travel(1), step: () => play({ kind: "singletons" }) };
  useEffect(() => {
    restart();
  }, []);
  useDocumentEvent("keydown", (event) => {
    const command = view && !isTaken(event) ? historyKey(event) : null;
    if (command) {
      event.preventDefault();
      commands[command]();
    }
  });
  if (!scene) {
    return error
      ? html`<p class="notice bad" role="alert">${error}</p>`
      : html`<progress aria-label=${t("loading")} />`;
  }
  const tool = deleting ? "delete" : "set";
  const { status, singletons } = scene.board;
  return html`
    <div class="embed-bar">
      <${Button} label=${t("step")} icon="step" look="step" tip=${t("step.tip")} disabled=${!singletons.some(Boolean)} onClick=${commands.step} />
      <${Button} label=${t("undo")} icon="undo" look="bare" disabled=${at === 0} onClick=${commands.undo} />
      <${Button} label=${t("redo")} icon="redo" look="bare" disabled=${at === views.length - 1} onClick=${commands.redo} />
      <${Button} label=${t("tool.delete")} icon="delete" tip=${t("tool.delete.tip")} pressed=${deleting} onClick=${() => setDeleting(!deleting)} />
      <${Button} label=${t(query.has("puzzle") ? "embed.restart" : "embed.new")} look="quiet" onClick=${restart} />
    </div>
    <div class="board-frame">
      <${PlayBoard} scene=${scene} tool=${tool} cursor=${cursor} onCursor=${setCursor} onIntent=${play} />
      <div role="status">
        ${(error || status === "solved") && html`<p class="notice ${error ? "bad" : "good"}">${error || t("solved.title")}</p>`}
      </div>
    </div>
    <${DigitPad} scene=${scene} tool=${tool} cursor=${cursor} onIntent=${play} />
    <${Legend} show=${show} onShow=${setShow} />`;
}

setLanguage(query.get("lang") ?? navigator.language);
document.documentElement.dataset.theme = query.get("theme") ?? "system";
render(html`<${Embed} />`, document.body);
