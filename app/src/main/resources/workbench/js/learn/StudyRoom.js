import { html, useLayoutEffect, useMemo, useRef } from "/assets/vendor/preact.js";
import { PlayBoard } from "../board/PlayBoard.js";
import { NO_PICTURE, pictureAt } from "../board/picture.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { useDocumentEvent } from "../widgets/hooks.js";
import { language, t } from "../words/words.js";
import { CourseList } from "./CourseList.js";
import { openCourse, pickInExercise, retell } from "./course.js";
import { JudgePanel } from "./JudgePanel.js";
import { ExercisePanel, LessonPanel } from "./LessonPanels.js";
import { changeRoom, leaveRoom, pick, replaceClaim, room, studied, writeClaim } from "./room.js";

/** @import {PositionView, Spot} from "../types.js" */

const PANELS = { judge: JudgePanel, lesson: LessonPanel, exercise: ExercisePanel };

function pictureNow() {
  const { shown, frame, sketch, exercise } = room;
  if (shown) {
    return pictureAt(shown, frame);
  }
  // The sketch of a digit that is refused would draw candidates, which a board without marks must not have.
  return exercise?.bare ? NO_PICTURE : sketch;
}

/** @param {{view: PositionView}} props */
function StudyBoard({ view: { grid, board } }) {
  const { place, shown, frame, sketch, cursor, pen, exercise, nudges } = room;
  const bare = exercise?.bare;
  const scene = useMemo(
    () => ({ grid, board, bare, show: { impossible: false, singletons: false }, picture: pictureNow() }),
    [grid, board, bare, shown, frame, sketch, language()],
  );
  const nudged = shown ? [] : (exercise?.nudges[nudges - 1]?.cells ?? []);
  const onIntent = { judge: pick, exercise: pickInExercise, lesson: () => {}, course: () => {} }[place ?? "course"];
  // Any tool but setting acts on the first click.
  return html`
    <section class="study-board">
      <${PlayBoard} scene=${scene} tool="color" picksCells=${pen.form === "cells"} cursor=${cursor}
        lit=${state.lit.length > 0 ? state.lit : nudged} onCursor=${(/** @type {Spot} */ spot) => changeRoom({ cursor: spot })}
        onIntent=${onIntent} />
    </section>`;
}

/**
 * Calls a function when a value has changed, and not for its first.
 *
 * @param {unknown} value
 * @param {() => void} react
 */
function useChange(value, react) {
  const before = useRef(value);
  useLayoutEffect(() => {
    if (before.current !== undefined && before.current !== value) {
      react();
    }
    before.current = value;
  }, [value]);
}

/** The judge and the course. While it is open, no key reaches the game behind it. */
export function StudyRoom() {
  const { place, error } = room;
  const view = studied();
  useChange(language(), retell);
  useChange(state.game?.id, leaveRoom);
  useChange(state.game?.positionNode, () => place === "judge" && writeClaim(room.claim));
  useDocumentEvent("keydown", (event) => event.stopPropagation());
  useDocumentEvent("paste", (event) => {
    const inField = event.target instanceof Element && event.target.closest("input, textarea, dialog");
    const text = event.clipboardData?.getData("text/plain");
    if (text && !inField && (place === "judge" || (place === "exercise" && !room.outcome))) {
      event.preventDefault();
      replaceClaim(text);
    }
  });
  const problem = error && html`<p class="notice bad" role="alert">${error}</p>`;
  if (!place || place === "course") {
    return html`<div class="course" role="main">${problem}<${CourseList} /></div>`;
  }
  const back =
    place === "judge" ? { label: t("study.toGame"), go: leaveRoom } : { label: t("study.toCourse"), go: openCourse };
  return html`
    <div class="study" role="main">
      ${view ? html`<${StudyBoard} view=${view} />` : html`<div class="study-board">${!error && html`<progress aria-label=${t("loading")} />`}</div>`}
      <aside class="side">
        <h2 class="unseen">${t("side.title")}</h2>
        <div class="panel">
          ${view ? html`<${PANELS[place]} view=${view} />` : problem || html`<p class="muted">${t("loading")}</p>`}
          <div class="actions leave"><${Button} label=${back.label} icon="left" look="quiet" onClick=${back.go} /></div>
        </div>
      </aside>
    </div>`;
}
