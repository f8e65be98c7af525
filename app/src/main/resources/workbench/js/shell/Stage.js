import { html, useLayoutEffect, useMemo, useRef } from "/assets/vendor/preact.js";
import { PlayBoard } from "../board/PlayBoard.js";
import { NO_PICTURE, pictureAt, withVerdict } from "../board/picture.js";
import { RuleBar } from "../board/Rules.js";
import { useRulePointing } from "../board/rulePointing.js";
import { activeSlot, isLookingAway, stepsOf } from "../state/analyses.js";
import { boardInView, marksInView, select } from "../state/marks.js";
import { backToMyPosition, perform } from "../state/play.js";
import { isOnPaper, preferences, showKey } from "../state/preferences.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { language, t } from "../words/words.js";
import { draftScene } from "../workshop/findings.js";
import { SketchLayer } from "../workshop/SketchLayer.js";

/** @import {Picture, PositionView, StepList} from "../types.js" */

/**
 * @param {StepList | null} list
 * @returns {Picture | null}
 */
function currentPicture(list) {
  const { shown, grade, why } = state;
  if (shown?.slot === "hint" && grade < 3) {
    return { ...NO_PICTURE, cells: shown.step.focus.cells.map((cell) => ({ cell, tone: "assumed" })) };
  }
  if (shown && shown.frame >= 0) {
    return pictureAt(shown.step, shown.frame, shown.wholeCase);
  }
  if (shown) {
    const overview = shown.step.picture;
    return why && shown.step.number === list?.steps.length ? withVerdict(overview, why.fact) : overview;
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
  const show = preferences[showKey(grid.size)];
  if (draft) {
    return draftScene(draft);
  }
  const picture = currentPicture(list);
  if (!shown && state.why?.from) {
    return { grid, board: state.why.from.step.board, show, filter, picture };
  }
  if (!shown || (shown.slot === "hint" && grade < 3)) {
    return {
      grid,
      board: game ? boardInView(game) : board,
      show,
      marks: game ? marksInView(game) : undefined,
      bare: isOnPaper(),
      filter,
      picture,
    };
  }
  // A step is drawn on a bare board: other marks would compete with its colours.
  return { grid, board: shown.step.board, show: { impossible: false, singletons: false }, filter, picture };
}

/**
 * Returns the cell that a zoomed board should show.
 *
 * @param {import("../board/BoardDrawing.js").Scene} scene
 */
function heartOf({ picture: drawn }) {
  return drawn
    ? [...drawn.placements, ...drawn.eliminations, ...drawn.candidates, ...drawn.cells].at(0)?.cell
    : undefined;
}

/**
 * Returns a ref for the board's frame, which is scrolled to a step's cell; on zooming, to that or the selected one.
 *
 * @param {number | undefined} cell
 * @param {number} zoom
 */
function useCellInView(cell, zoom) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const target = document.getElementById(`cell-${cell ?? state.cursor?.cell}`)?.getBoundingClientRect();
    const view = frame.current?.getBoundingClientRect();
    if (target && view) {
      frame.current?.scrollBy(
        target.x - view.x - (view.width - target.width) / 2,
        target.y - view.y - (view.height - target.height) / 2,
      );
    }
  }, [cell, zoom]);
  return frame;
}

/** @param {{view: PositionView}} props */
export function Stage({ view }) {
  const { shown, grade, why, filter, cursor, tool, draft, lit, zoom } = state;
  const slot = activeSlot();
  const list = slot && (slot !== "hint" || grade > 0) ? stepsOf(slot) : null;
  const unlit = useMemo(
    () => sceneOf(view, list),
    [
      view,
      state.findings,
      state.showsTrueCandidates,
      list,
      shown,
      grade,
      why,
      filter,
      preferences[showKey(view.grid.size)],
      preferences.marks,
      preferences.showMistakes,
      language(),
    ],
  );
  const { scene, stated, listeners } = useRulePointing(unlit, cursor);
  const away = isLookingAway();
  const frame = useCellInView(zoom > 1 ? heartOf(scene) : undefined, zoom);
  return html`
    <section class="stage ${view.grid.layout.rules.drawn.length > 0 ? "ruled" : ""} ${away ? "away" : ""} ${zoom > 1 ? "zoomed" : ""}" style=${{ "--zoom": zoom }}>
      <div class="board-frame" ref=${frame} ...${listeners}>
        <${PlayBoard} scene=${scene} tool=${draft ? "set" : tool} cursor=${away ? why && { cell: why.fact.cell, digit: 0 } : cursor} lit=${lit} canAsk=${!draft}
          selection=${away || draft ? [] : state.selection} gathers=${!draft && preferences.marks === "own"} onCursor=${select} onIntent=${perform}>
          ${draft && html`<${SketchLayer} view=${draft} />`}
        <//>
      </div>
      <${RuleBar} scene=${scene} stated=${stated} />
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
