import { html } from "/assets/vendor/preact.js";
import { Button } from "../widgets/Button.js";
import { CellText } from "../widgets/CellText.js";
import { t } from "../words/words.js";
import { ClaimEditor, PickPad } from "./ClaimEditor.js";
import { Marks } from "./CourseList.js";
import { answer, begin, giveUp, lessonOf, nudge, pickInExercise, take } from "./course.js";
import { changeRoom, room } from "./room.js";
import { Told, Verdict } from "./Told.js";

/** @import {Exercise} from "./course.js" */

/** @param {Exercise} exercise */
function nameOf({ technique, step }) {
  return lessonOf(technique)?.name ?? step.name;
}

/** @param {{view: Exercise}} props */
export function LessonPanel({ view }) {
  const { technique, step, grid, form, bare } = view;
  const { shown } = room;
  const practise = html`<${Button} label=${t("lesson.try")} look=${shown ? "primary" : ""} onClick=${() => begin("exercise", technique)} />`;
  return html`
    <h3>${nameOf(view)}</h3>
    ${shown ? html`<${Told} step=${shown} grid=${grid} />` : html`<p class="explanation">${step.about}</p>`}
    <div class="actions">
      ${
        shown
          ? html`${practise}<${Button} label=${t("lesson.another")} onClick=${() => begin("lesson", technique)} />`
          : html`<${Button} label=${t("lesson.show")} look="primary" onClick=${() => changeRoom({ shown: step })} />${practise}`
      }
    </div>
    <p class="muted">${shown ? step.about : t(`lesson.words.${bare ? "bare" : form}`)}</p>`;
}

/** @param {{view: Exercise}} props */
function Finished({ view: { technique, grid } }) {
  const { shown, course, outcome } = room;
  const lesson = lessonOf(technique);
  const next = lesson?.passed && course?.next !== technique ? lessonOf(course?.next) : undefined;
  return html`
    <${Verdict} grid=${grid} />
    ${outcome === "failed" && html`<p class="notice" role="status">${t("exercise.shown")}</p>`}
    <div class="actions">
      ${next && html`<${Button} label=${t("course.next", { name: next.name })} look="primary" onClick=${() => take(next)} />`}
      <${Button} label=${t("exercise.another")} look=${next ? "" : "primary"} onClick=${() => begin("exercise", technique)} />
    </div>
    ${shown && html`<${Told} step=${shown} grid=${grid} />`}`;
}

/** @param {{view: Exercise}} props */
function Help({ view }) {
  const { nudges } = room;
  const { grid, technique } = view;
  const given = view.nudges[nudges - 1];
  return html`
    <${Verdict} grid=${grid} />
    ${given && html`<p class="notice nudge" role="status"><span><${CellText} text=${given.text} grid=${grid} /></span></p>`}
    <div class="actions">
      ${
        nudges < view.nudges.length
          ? html`<${Button} label=${t(given ? "exercise.moreHelp" : "exercise.help")} icon="hint" onClick=${nudge} />`
          : html`<${Button} label=${t("exercise.show")} icon="hint" onClick=${giveUp} />`
      }
      <${Button} label=${t("exercise.lesson")} look="quiet" onClick=${() => begin("lesson", technique)} />
    </div>`;
}

/** @param {{view: Exercise}} props */
export function ExercisePanel({ view }) {
  const lesson = lessonOf(view.technique);
  const help = html`<${Help} view=${view} />`;
  const task = view.bare
    ? html`<${PickPad} view=${view} bare onPick=${pickInExercise} /><p class="muted">${t("exercise.enter")}</p>${help}`
    : html`<${ClaimEditor} view=${view} onPick=${pickInExercise} onSubmit=${answer}>${help}<//>`;
  return html`
    <header class="exercise-title">
      <h3>${t(`exercise.${view.form}`, { name: nameOf(view) })}</h3>
      ${lesson && html`<${Marks} lesson=${lesson} />`}
    </header>
    ${room.outcome ? html`<${Finished} view=${view} />` : task}`;
}
