import { html } from "/assets/vendor/preact.js";
import { DigitPad } from "../board/DigitPad.js";
import { allDigits, cellName, symbol } from "../board/digits.js";
import { Legend } from "../board/Legend.js";
import { canTravelDraft, travelDraft } from "../state/draft.js";
import { act, fillSingletons, goTo } from "../state/game.js";
import { boardInView, offersStep, toolsOffered } from "../state/marks.js";
import { perform } from "../state/play.js";
import { isOnPaper, preferences, savePreferences, showKey } from "../state/preferences.js";
import { COLOR_COUNT, nextZoom } from "../state/shortcuts.js";
import { state, update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { t } from "../words/words.js";
import { Brushes } from "../workshop/Brushes.js";
import { sketch } from "../workshop/sketch.js";
import { MarksChoice } from "./MarksChoice.js";

/** @import {Game, PositionView} from "../types.js" */

/** @param {{game: Game}} props */
function Moves({ game }) {
  return html`
    <div class="moves ${offersStep() ? "" : "halves"}">
      ${
        offersStep() &&
        html`<${Button} label=${t("step")} icon="step" look="step" tip=${t("step.tip")} onClick=${fillSingletons}
          disabled=${!game.board.singletons.some(Boolean)} />`
      }
      <${Button} label=${t("undo")} icon="undo" disabled=${game.undo === null} onClick=${() => goTo("undo")} />
      <${Button} label=${t("redo")} icon="redo" disabled=${game.redo === null} onClick=${() => goTo("redo")} />
    </div>`;
}

function DraftMoves() {
  return html`
    <div class="moves halves">
      <${Button} label=${t("undo")} icon="undo" disabled=${!canTravelDraft(-1)} onClick=${() => travelDraft(-1)} />
      <${Button} label=${t("redo")} icon="redo" disabled=${!canTravelDraft(1)} onClick=${() => travelDraft(1)} />
    </div>`;
}

/** @param {{game: Game}} props */
function ToolChoice({ game: { marks } }) {
  const { tool, color, gathering } = state;
  return html`
    <section class="tool-choice">
      <h2 class="caption">${t(isOnPaper() ? "tool.title.paper" : "tool.title")}</h2>
      <div class="tool-buttons" role="group" aria-label=${t("tool.title")} style=${{ "--tools-offered": toolsOffered().length }}>
        ${toolsOffered().map(
          (each) => html`
            <${Button} label=${t(each === "corner" && isOnPaper() ? "tool.corner.paper" : `tool.${each}`)} icon=${each} look="quiet" tip=${t(`tool.${each}.tip`)} pressed=${each === tool}
              onClick=${() => update({ tool: each === tool ? "set" : each })} />`,
        )}
      </div>
      ${
        preferences.marks === "own" &&
        html`
          <label class="check gather" title=${t("marks.several.tip")}>
            <input type="checkbox" checked=${gathering} onChange=${() => update({ gathering: !gathering, selection: [] })} />${t("marks.several")}
          </label>`
      }
      ${
        (tool === "color" || tool === "corner" || tool === "centre") &&
        html`
          <div class="swatches">
            ${allDigits(tool === "color" ? COLOR_COUNT : 0).map(
              (each) => html`
                <button class="swatch paint-${each}" aria-label=${t("tool.colorNumber", { number: each })}
                        aria-pressed=${String(each === color)} onClick=${() => update({ color: each })} />`,
            )}
            <${Button} label=${t("tool.wipe")} icon="trash" look="quiet ${tool === "color" ? "bare" : ""}"
              disabled=${marks.colors.length + marks.corners.length + marks.centres.length === 0} onClick=${() => act(() => ({ kind: "wipe" }))} />
          </div>`
      }
    </section>`;
}

/** @param {{size: number}} props */
function Filters({ size }) {
  const { filter } = state;
  return html`
    <section class="filters">
      <h2 class="caption">${t("filter.title")}</h2>
      <div class="chips" role="group" aria-label=${t("filter.title")}>
        ${allDigits(size).map(
          (digit) => html`
            <button aria-pressed=${String(filter.digit === digit)}
                    onClick=${() => update({ filter: { ...filter, digit: filter.digit === digit ? 0 : digit } })}>${symbol(digit)}</button>`,
        )}
        <button aria-pressed=${String(filter.bivalue)} aria-label=${t("filter.bivalue")} title=${t("filter.bivalue")}
                onClick=${() => update({ filter: { ...filter, bivalue: !filter.bivalue } })}>xy</button>
      </div>
    </section>`;
}

function Zoom() {
  /** @type {(direction: 1 | -1, label: string, icon: string) => unknown} */
  const button = (direction, label, icon) => html`
    <${Button} label=${label} icon=${icon} look="quiet bare" disabled=${!nextZoom(direction)}
      onClick=${() => update({ zoom: nextZoom(direction) })} />`;
  return html`
    <div class="zoom">
      <span class="caption">${t("zoom")}</span>
      ${button(-1, t("zoom.out"), "minus")}<span>${state.zoom * 100}%</span>${button(1, t("zoom.in"), "plus")}
    </div>`;
}

/** @param {{view: PositionView}} props */
export function Tools({ view: { grid } }) {
  const { cursor, draft } = state;
  const game = draft ? null : state.game;
  const show = preferences[showKey(grid.size)];
  /** @param {typeof show} changed */
  const onShow = (changed) => {
    savePreferences({ [showKey(grid.size)]: changed });
    update({});
  };
  return html`
    <aside class="tools ${grid.size > 9 ? "many" : ""}" aria-label=${t("tools.label")}>
      ${game ? html`<${Moves} game=${game} /><${ToolChoice} game=${game} />` : html`<${DraftMoves} />`}
      <section class="values">
        <h2 class="caption">${!game && sketch().brush ? t("workshop.brush") : state.selection.length > 1 ? t("pad.cells", { count: state.selection.length }) : cursor ? t("pad.cell", { cell: cellName(cursor.cell, grid.size) }) : t("pad.none")}</h2>
        ${
          game
            ? html`<${DigitPad} scene=${{ grid, board: boardInView(game), show, bare: isOnPaper() }} tool=${state.tool} cursor=${cursor} onIntent=${perform} />`
            : html`<${Brushes} size=${grid.size} />`
        }
      </section>
      <${Zoom} />
      <div class="viewing">
        ${game && html`<${Filters} size=${grid.size} />`}
        ${game && html`<${MarksChoice} />`}
        ${game && !isOnPaper() && html`<${Legend} show=${show} onShow=${onShow} />`}
      </div>
    </aside>`;
}
