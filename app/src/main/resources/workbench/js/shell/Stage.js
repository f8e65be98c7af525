import { html, useMemo } from "/assets/vendor/preact.js";
import { PlayBoard } from "../board/PlayBoard.js";
import { NO_PICTURE, pictureAt } from "../board/picture.js";
import { activeSlot, isLookingAway, stepsOf } from "../state/analyses.js";
import { backToMyPosition, perform } from "../state/play.js";
import { preferences } from "../state/preferences.js";
import { state, update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { language, t } from "../words/words.js";

/** @import {Picture, PositionView, Spot, StepList} from "../types.js" */

/**
 * @param {StepList | null} list
 * @returns {Picture | null}
 */
function currentPicture(list) {
  const { shown, grade, why } = state;
  if (shown?.slot === "hint" && grade < 3) {
    return { ...NO_PICTURE, cells: shown.step.focus.cells.map((cell) => ({ cell, tone: "assumed" })) };
  }
  if (shown) {
    return shown.frame < 0 ? shown.step.picture : pictureAt(shown.step.frames, shown.frame);
  }
  const marked = list?.mistakes?.moves ?? (why ? [why.fact] : null);
  const tone = list?.mistakes ? "conflict" : "assumed";
  return marked && { ...NO_PICTURE, cells: marked.map(({ cell }) => ({ cell, tone })) };
}

/**
 * @param {PositionView} view
 * @param {StepList | null} list
 * @returns {import("../board/BoardDrawing.js").Scene}
 */
function sceneOf({ grid, board }, list) {
  const { shown, draft, game, filter, grade } = state;
  if (draft) {
    return { grid, board, show: preferences.show, blank: true };
  }
  const picture = currentPicture(list);
  if (!shown || (shown.slot === "hint" && grade < 3)) {
    return { grid, board, show: preferences.show, marks: game?.marks, filter, picture };
  }
  // A step is drawn on a bare board: other marks would compete with its colours.
  const latest = shown.step.frames[shown.frame]?.picture;
  return { grid, board: shown.step.board, show: { impossible: false, singletons: false }, filter, picture, latest };
}

/** @param {{view: PositionView}} props */
export function Stage({ view }) {
  const { shown, grade, why, filter, cursor, tool, draft, lit, zoom } = state;
  const slot = activeSlot();
  const list = slot && (slot !== "hint" || grade > 0) ? stepsOf(slot) : null;
  const scene = useMemo(
    () => sceneOf(view, list),
    [view, list, shown, grade, why, filter, preferences.show, language()],
  );
  const away = isLookingAway();
  return html`
    <section class="stage ${away ? "away" : ""} ${zoom > 1 ? "zoomed" : ""}" style=${{ "--zoom": zoom }}>
      <div class="board-frame">
        <${PlayBoard} scene=${scene} tool=${draft ? "set" : tool} cursor=${away ? null : cursor} lit=${lit} canAsk=${!draft}
          onCursor=${(/** @type {Spot} */ spot) => update({ cursor: spot, lit: [] })} onIntent=${perform} />
      </div>
      ${
        away &&
        html`
          <div class="away-note">
            <span>${t("away.note")}</span>
            <${Button} label=${t("away.back")} onClick=${backToMyPosition} />
          </div>`
      }
    </section>`;
}
