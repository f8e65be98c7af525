import { html, useState } from "/assets/vendor/preact.js";
import { withUnequalSigns } from "../board/digits.js";
import { switchTo } from "../state/analyses.js";
import { techniqueName } from "../state/catalogue.js";
import { goTo, nameCheckpoint, rewindToMistake } from "../state/game.js";
import { Button } from "../widgets/Button.js";
import { CellText } from "../widgets/CellText.js";
import { useCurrentInView, withText } from "../widgets/hooks.js";
import { Icon } from "../widgets/Icon.js";
import { t } from "../words/words.js";
import { AllNotes } from "./Notes.js";

/** @import {Game, HistoryNode} from "../types.js" */

const MAX_INDENT = 6;

/**
 * Lists the tree in reading order. Each node's newest child goes straight on, after its older ones as side branches.
 *
 * @param {HistoryNode[]} history
 */
function rowsOf(history) {
  /** @type {HistoryNode[][]} */
  const children = history.map(() => []);
  for (const node of history.slice(1)) {
    children[node.parent ?? 0].push(node);
  }
  const rows = [];
  const waiting = [{ node: history[0], depth: 0, forks: false }];
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    const { depth } = row;
    rows.push(row);
    const newestFirst = children[row.node.id].toReversed();
    waiting.push(...newestFirst.map((node, index) => ({ node, depth: depth + Math.min(index, 1), forks: index > 0 })));
  }
  return rows;
}

/** @param {HistoryNode} node */
function nameOf({ kind, technique, count }) {
  return kind === "steps" && technique ? techniqueName(technique) : t(`history.${kind}`, { count });
}

/** @param {HistoryNode[]} checkpoints */
function unusedName(checkpoints) {
  for (let number = checkpoints.length + 1; ; number++) {
    const name = t("checkpoint.numbered", { number });
    if (!checkpoints.some(({ checkpoint }) => checkpoint === name)) {
      return name;
    }
  }
}

/** @param {{game: Game}} props */
export function HistoryPanel({ game }) {
  const { history, node: current } = game;
  const [name, setName] = useState("");
  const list = useCurrentInView(current);
  const standing = new Set();
  for (let id = /** @type {number | null} */ (current); id !== null; id = history[id].parent) {
    standing.add(id);
  }
  const checkpoints = history.filter(({ checkpoint }) => checkpoint);
  /** @param {Event} event */
  const addCheckpoint = async (event) => {
    event.preventDefault();
    if (await nameCheckpoint(current, name.trim() || history[current].checkpoint || unusedName(checkpoints))) {
      setName("");
    }
  };
  return html`
    <div class="actions">
      <${Button} label=${t("mistake.rewind")} icon="undo" onClick=${rewindToMistake} />
      <${Button} label=${t("review.open")} disabled=${current === game.firstNode} onClick=${() => switchTo({ tab: "review" })} />
    </div>
    <${AllNotes} key=${game.id} game=${game} />
    <form class="fields" onSubmit=${addCheckpoint}>
      <input aria-label=${t("checkpoint.name")} placeholder=${t("checkpoint.name")} maxlength="200" value=${name} onInput=${withText(setName)} />
      <${Button} label=${t("checkpoint.add")} icon="flag" />
    </form>
    ${
      checkpoints.length > 0 &&
      html`
        <ul class="checkpoints">
          ${checkpoints.map(
            ({ id, checkpoint }) => html`
              <li>
                <button class="row" aria-current=${String(id === current)} onClick=${() => goTo(id)}><${Icon} name="flag" />${checkpoint}</button>
                <${Button} label=${t("checkpoint.remove")} icon="close" look="quiet bare" onClick=${() => nameCheckpoint(id, "")} />
              </li>`,
          )}
        </ul>`
    }
    <ol class="history" ref=${list}>
      ${rowsOf(history).map(
        ({ node, depth, forks }) => html`
          <li class="${standing.has(node.id) ? "standing" : ""} ${forks ? "forks" : ""}" style=${{ "--depth": Math.min(depth, MAX_INDENT) }}>
            <button class="row step-row" aria-current=${String(node.id === current)} onClick=${() => goTo(node.id)}>
              <i class="dot" /><span class="name">${nameOf(node)}</span>
              ${node.checkpoint && html`<${Icon} name="flag" />`}
              <span class="conclusion"><${CellText} text=${withUnequalSigns(node.text)} /></span>
            </button>
          </li>`,
      )}
    </ol>
    <p class="muted">${t("history.tree")}</p>`;
}
