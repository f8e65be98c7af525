// The compact board for other sites' pages. The position and its history live here, never on the host.

import { html, render, useEffect, useMemo, useRef, useState } from "/assets/vendor/preact.js";
import { call, messageOf } from "./api.js";
import { DigitPad } from "./board/DigitPad.js";
import { moveOf } from "./board/intents.js";
import { historyKey, isTaken } from "./board/keys.js";
import { Legend } from "./board/Legend.js";
import { PlayBoard } from "./board/PlayBoard.js";
import { generalRules, RuleBar, RuleList } from "./board/Rules.js";
import { useRulePointing } from "./board/rulePointing.js";
import { withoutDefinitions } from "./state/positions.js";
import { preferences, showKey } from "./state/preferences.js";
import { makeQueue } from "./state/queue.js";
import { Button } from "./widgets/Button.js";
import { useDocumentEvent } from "./widgets/hooks.js";
import { setLanguage, t } from "./words/words.js";

/** @import {Action, Board, PositionView, Spot} from "./types.js" */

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
  /** @param {(view: PositionView) => Promise<PositionView> | null} next */
  const goOn = (next) =>
    change(async (views, at) => {
      const view = await next(views[at]);
      const kept = views.slice(0, at + 1);
      return view ? { views: [...kept, view], at: kept.length } : { views, at };
    });
  /** @param {(board: Board) => Action | null} choose */
  const play = (choose) =>
    goOn(({ board, position }) => {
      const action = choose(board);
      return action && call("POST", "/embed/move", { position: withoutDefinitions(position), action });
    });
  return {
    ...line.current,
    ...status,
    // A new puzzle goes on from the old one, so that Undo brings that back.
    restart: () => goOn(() => call("GET", `/embed/start?${query}`)),
    /** @param {number} steps */
    travel: (steps) => change(async (views, at) => ({ views, at: views[at + steps] ? at + steps : at })),
    /** @param {import("./board/intents.js").Intent} intent */
    perform: (intent) => play((board) => moveOf(intent, board)),
    step: () => play(({ singletons }) => (singletons.some(Boolean) ? { kind: "singletons" } : null)),
  };
}

function Embed() {
  const { views, at, error, restart, travel, perform, step } = useLine();
  const [cursor, setCursor] = useState(/** @type {Spot | null} */ (null));
  const [whole, setWhole] = useState(false);
  const [deleting, setDeleting] = useState(false);
  const [chosen, setShow] = useState(/** @type {import("./board/Legend.js").Show | null} */ (null));
  const view = views.at(at);
  const show = chosen ?? preferences[showKey(view?.grid.size ?? 0)];
  const unlit = useMemo(() => view && { grid: view.grid, board: view.board, show }, [view, show]);
  const { scene, stated, listeners } = useRulePointing(unlit, cursor);
  const commands = { undo: () => travel(-1), redo: () => travel(1), step };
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
  const large = scene.grid.size > 9;
  return html`
    <div class="embed-bar">
      <${Button} label=${t("step")} icon="step" look="step" tip=${t("step.tip")} disabled=${!singletons.some(Boolean)} onClick=${commands.step} />
      <${Button} label=${t("undo")} icon="undo" look="bare" disabled=${at === 0} onClick=${commands.undo} />
      <${Button} label=${t("redo")} icon="redo" look="bare" disabled=${at === views.length - 1} onClick=${commands.redo} />
      <${Button} label=${t("tool.delete")} icon="delete" tip=${t("tool.delete.tip")} pressed=${deleting} onClick=${() => setDeleting(!deleting)} />
      ${large && html`<${Button} label=${t(whole ? "zoom.in" : "zoom.out")} icon=${whole ? "plus" : "minus"} look="bare" onClick=${() => setWhole(!whole)} />`}
      <${Button} label=${t(query.has("puzzle") ? "embed.restart" : "embed.new")} look="quiet" onClick=${restart} />
    </div>
    <div class="board-frame" ...${listeners}>
      <div class="board-window ${large && !whole ? "readable" : ""}">
        <${PlayBoard} scene=${scene} tool=${tool} cursor=${cursor} onCursor=${setCursor} onIntent=${perform} />
      </div>
      <div role="status">
        ${(error || status === "solved") && html`<p class="notice ${error ? "bad" : "good"}">${error || t("solved.title")}</p>`}
      </div>
    </div>
    <${RuleBar} scene=${scene} stated=${stated} />
    ${
      generalRules(scene.grid).length > 0 &&
      html`<details class="embed-rules"><summary>${t("about.rules")}</summary><${RuleList} grid=${scene.grid} /></details>`
    }
    <${DigitPad} scene=${scene} tool=${tool} cursor=${cursor} onIntent=${perform} />
    <${Legend} show=${show} onShow=${setShow} />`;
}

setLanguage(query.get("lang") ?? navigator.language);
document.documentElement.dataset.theme = query.get("theme") ?? "system";
render(html`<main><h1 class="unseen">Sudoku</h1><${Embed} /></main>`, document.body);
