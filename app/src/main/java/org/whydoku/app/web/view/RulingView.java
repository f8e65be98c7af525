package org.whydoku.app.web.view;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Picture;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Position;
import org.whydoku.course.Grade;
import org.whydoku.engine.judge.Ruling;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.trace.Step;

/**
 * What the judge says.
 *
 * @param picture the claim as it was written, with what is wrong with it
 * @param grade what it is worth as the answer to an exercise, if it is one
 */
public record RulingView(
        boolean valid,
        @Nullable Integer badLink,
        String explanation,
        String technique,
        @Nullable StepView step,
        PictureView picture,
        @Nullable String grade) {
    public static RulingView of(
            Ruling ruling, @Nullable Grade grade, Picture sketch, Position position, Narrator narrator) {
        Step step = ruling.step();
        return new RulingView(
                ruling.valid(),
                ruling.badLink() == 0 ? null : ruling.badLink(),
                ruling.explanation(),
                ruling.technique(),
                step == null ? null : standingAlone(step, position, narrator),
                PictureView.of(sketch, position, narrator.locale()),
                grade == null ? null : grade.id());
    }

    static StepView standingAlone(Step step, Position position, Narrator narrator) {
        ReportStep told = narrator.step(step, position, 1);
        return StepView.of(told, StepView.Summary.of(told, "", null), narrator.locale());
    }
}
