package org.whydoku.toolkit.export;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.export.Setting;

/** How the steps are put to the reader: the option {@code form}. */
public enum LessonForm {
    /** Each step is told. */
    LESSON,
    /** Each step is first asked for, and then told. */
    QUIZ,
    /** All steps are asked for, and told at the back. */
    WORKSHEET;

    public static LessonForm of(Map<String, String> options) {
        return valueOf(
                Choices.oneOf(options, "form", "lesson", "quiz", "worksheet").toUpperCase(Locale.ROOT));
    }

    public static Setting setting(Labels labels) {
        return labels.setting("form", "lesson", "quiz", "worksheet");
    }

    /**
     * Returns the steps to ask for: those that a lesson tells at length, or else the singles.
     *
     * @throws IllegalArgumentException with a message for the user, if there is none
     */
    public static List<ReportStep> exercises(Report report) {
        List<ReportStep> deductions =
                report.steps().stream().filter(ReportStep::isDeduction).toList();
        if (deductions.isEmpty()) {
            throw new IllegalArgumentException("a quiz or worksheet needs a step to ask for, and this trace has none");
        }
        List<ReportStep> beyondSingles =
                deductions.stream().filter(step -> !step.isSingle()).toList();
        return beyondSingles.isEmpty() ? deductions : beyondSingles;
    }
}
