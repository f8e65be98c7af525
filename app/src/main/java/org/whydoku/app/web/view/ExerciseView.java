package org.whydoku.app.web.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.whydoku.course.Exercise;
import org.whydoku.course.Nudge;
import org.whydoku.engine.narrate.Narrator;

/**
 * A position to find a technique in, with one answer and the help that leads to it.
 *
 * @param bare whether it is to be solved without pencil marks
 */
public record ExerciseView(
        @JsonUnwrapped PositionView view,
        String technique,
        String form,
        boolean bare,
        StepView step,
        List<Nudge> nudges) {
    public static ExerciseView of(Exercise exercise, Narrator narrator) {
        return new ExerciseView(
                PositionView.of(exercise.position()),
                exercise.technique().id(),
                exercise.form().id(),
                exercise.isWithoutMarks(),
                RulingView.standingAlone(exercise.model(), exercise.position(), narrator),
                Nudge.towards(exercise, narrator));
    }
}
