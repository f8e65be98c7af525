package org.whydoku.testkit;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.json.PositionJson;

/** What a {@link PluginTester} found. Its {@link #toString} is the report for people. */
public record TestReport(List<Trial> trials) {
    /** Returns whether nothing worse than a warning was found. */
    public boolean passed() {
        return trials.stream().allMatch(Trial::passed);
    }

    /** Throws an {@link AssertionError} that holds the whole report, unless it has {@link #passed}. */
    public TestReport assertPassed() {
        if (!passed()) {
            throw new AssertionError("\n" + this);
        }
        return this;
    }

    /** Returns the trial of the extension with this id. */
    public Trial trial(String id) {
        return trials.stream()
                .filter(trial -> trial.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("nothing called '" + id + "' was tested"));
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (Trial trial : trials) {
            text.append(trial.kind() + " '" + trial.id() + "': " + (trial.passed() ? "passed" : "FAILED") + "\n");
            text.append("  " + yieldOf(trial) + "\n");
            text.append(
                    "  took " + millis(trial.median()) + " as a rule, and " + millis(trial.slowest()) + " at most\n");
            for (Problem problem : trial.problems()) {
                text.append(problem.kind().fails() ? "  error: it " : "  warning: it ")
                        .append(problem.what() + "\n");
                Position position = problem.position();
                if (position != null) {
                    text.append("    smallest position: " + PositionJson.write(position) + "\n");
                }
            }
        }
        return text.toString();
    }

    private static String yieldOf(Trial trial) {
        String share = trial.fired() + " of " + trial.cases();
        return trial.kind().equals("technique")
                ? "fired in " + share + " positions, with " + trial.steps() + " steps"
                : "gave a result in " + share + " cases";
    }

    private static String millis(Duration time) {
        return String.format(Locale.ROOT, "%.2f ms", time.toNanos() / 1e6);
    }
}
