import { html } from "/assets/vendor/preact.js";
import { allDigits } from "../board/digits.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { t, tOr } from "../words/words.js";
import { lessonOf, take } from "./course.js";
import { leaveRoom, room } from "./room.js";

/** @import {Lesson} from "./course.js" */

/**
 * A dot for each exercise that finishes the lesson.
 *
 * @param {{lesson: Lesson}} props
 */
export function Marks({ lesson }) {
  const total = room.course?.toPass ?? 0;
  const solved = Math.min(lesson.solved, total);
  return html`
    <span class="lesson-marks" role="img" aria-label=${t("course.solved", { solved, total })}>
      ${allDigits(total).map((each) => html`<i class=${each <= solved ? "solved-mark" : ""} />`)}
    </span>`;
}

/** @param {{lessons: Lesson[]}} props */
function Lessons({ lessons }) {
  return html`
    <div class="lessons">
      ${lessons.map(
        (lesson) => html`
          <button class="row" data-lesson=${lesson.id} onClick=${() => take(lesson)}>
            <span>${lesson.name}</span>
            ${lesson.due && html`<span class="badge">${t("course.due")}</span>`}
            <${Marks} lesson=${lesson} />
          </button>`,
      )}
    </div>`;
}

export function CourseList() {
  const { course } = room;
  const next = lessonOf(course?.next);
  return html`
    <h2>${t("course.title")}</h2>
    <p class="muted">${t("course.intro")}</p>
    ${course?.warnings.map((warning) => html`<p class="notice bad" role="alert">${warning}</p>`)}
    ${course && !next && html`<p class="notice good">${t("course.finished")}</p>`}
    <div class="actions">
      ${next && html`<${Button} label=${t(next.due ? "course.repeat" : "course.next", { name: next.name })} look="primary" onClick=${() => take(next)} />`}
      <${Button} label=${t(state.atStart ? "nav.start" : "study.toGame")} onClick=${leaveRoom} />
    </div>
    ${course?.chapters.map(
      ({ id, lessons }) => html`
        <details open=${lessons.some((lesson) => lesson === next || lesson.due)}>
          <summary>
            ${tOr(`chapter.${id}`, id)}
            <span class="muted">${t("course.count", { passed: lessons.filter(({ passed }) => passed).length, total: lessons.length })}</span>
          </summary>
          <${Lessons} lessons=${lessons} />
        </details>`,
    )}`;
}
