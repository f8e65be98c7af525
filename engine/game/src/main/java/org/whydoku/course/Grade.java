package org.whydoku.course;

import java.util.List;
import java.util.Locale;
import org.whydoku.engine.Engine;
import org.whydoku.engine.judge.Ruling;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.solve.StepSurvey;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;

/** What an answer to an exercise is worth. */
public enum Grade {
    RIGHT,
    /** The reasoning fails. */
    WRONG,
    /** It holds, but leads to nothing. */
    FRUITLESS,
    /** The fact is true, but the exercise is to find its reason. */
    UNEXPLAINED,
    /** It holds and leads somewhere, but by another technique. */
    OTHER;

    /** Grades a ruling that was made with the exercise's technique as the expected one. */
    public static Grade of(Ruling ruling, Exercise exercise, Engine engine, Cancellation cancellation) {
        Step step = ruling.step();
        if (!ruling.valid()) {
            return WRONG;
        }
        if (ruling.form() == Ruling.Form.FACT && exercise.form() != Ruling.Form.FACT) {
            return UNEXPLAINED;
        }
        if (step == null) {
            return FRUITLESS;
        }
        boolean isTrial = exercise.form() == Ruling.Form.NET && ruling.form() != Ruling.Form.CELLS;
        if (isTrial || ruling.technique().equals(exercise.technique().id())) {
            return RIGHT;
        }
        // A technique lists one reason for each conclusion, and the learner may have found another like it.
        boolean isAlike = ruling.form() != Ruling.Form.FACT
                && (ruling.technique().isEmpty()
                        || (ruling.form() == Ruling.Form.CHAIN && exercise.form() == Ruling.Form.CHAIN));
        return isAlike && sharesConclusion(step, exercise, engine, cancellation) ? RIGHT : OTHER;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static boolean sharesConclusion(Step step, Exercise exercise, Engine engine, Cancellation cancellation) {
        Solver solver = engine.solver(
                engine.techniques().only(List.of(exercise.technique().id())), cancellation);
        return new StepSurvey(solver, exercise.position())
                .all(exercise.technique()).stream()
                        .anyMatch(found -> found.eliminations().anySatisfy(step.eliminations()::contains)
                                || found.placements().anySatisfy(step.placements()::contains));
    }
}
