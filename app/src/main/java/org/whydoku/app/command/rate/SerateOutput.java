package org.whydoku.app.command.rate;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.rating.Rating;

/** Fills serate's four templates for one puzzle. */
final class SerateOutput {
    /** The templates, by the moment at which each is written. */
    record Templates(SerateTemplate start, SerateTemplate before, SerateTemplate after, SerateTemplate end) {
        boolean needPath() {
            return !before.text().isEmpty() || !after.text().isEmpty() || end.usesAny("iRSPTDU");
        }
    }

    private final SerateInput.Line line;
    private final @Nullable Rating rating;
    private final List<SerateStep> steps;
    private final @Nullable SerateGrid grid;

    /** Takes a null rating for a puzzle that failed, which is shown as 0.0. */
    SerateOutput(SerateInput.Line line, @Nullable Rating rating) {
        this.line = line;
        this.rating = rating;
        steps = rating == null ? List.of() : SerateStep.pathOf(rating);
        grid = line.position() == null ? null : new SerateGrid(line.position());
    }

    /**
     * Returns all that is written for the puzzle.
     *
     * @param explanations one for each step, if the templates show them
     */
    String text(Templates templates, List<String> explanations, long nanos) {
        StringBuilder out = new StringBuilder();
        templates.start.fill(out, this::ofPuzzle);
        for (int index = 0; grid != null && index < steps.size(); index++) {
            SerateStep step = steps.get(index);
            String explanation = index < explanations.size() ? explanations.get(index) : "";
            templates.before.fill(out, this::ofPuzzle);
            grid.apply(step);
            templates.after.fill(out, specifier -> ofStep(specifier, step, explanation));
        }
        templates.end.fill(out, specifier -> specifier == 'e' ? elapsed(nanos) : ofRating(specifier));
        return out.toString();
    }

    static String elapsed(long nanos) {
        Duration time = Duration.ofNanos(nanos);
        if (time.toMinutes() == 0) {
            return String.format(Locale.ROOT, "%d.%02ds", time.toSeconds(), time.toMillisPart() / 10);
        }
        if (time.toHours() == 0) {
            return String.format(Locale.ROOT, "%dm%02ds", time.toMinutes(), time.toSecondsPart());
        }
        return time.toDays() == 0
                ? String.format(Locale.ROOT, "%dh%02dm", time.toHours(), time.toMinutesPart())
                : String.format(Locale.ROOT, "%dd%02dh", time.toDays(), time.toHoursPart());
    }

    private String ofPuzzle(int specifier) {
        return switch (specifier) {
            case 'g' -> line.text();
            case 'n' -> Long.toString(line.count());
            case 'l' -> "\n";
            case 't' -> "\t";
            case 'i' -> grid == null ? "" : grid.values();
            case 'm' -> grid == null ? "" : grid.candidates();
            default -> grid == null ? "" : grid.pencilMarks();
        };
    }

    private String ofStep(int specifier, SerateStep step, String explanation) {
        return switch (specifier) {
            case 'r' -> step.value();
            case 'R' -> step.name();
            case 'S' -> SerateStep.shortName(step.name());
            case 's' -> step.name() + ": " + step.results();
            case 'h' -> "<h2>" + html(step.name()) + "</h2><p>" + html(explanation) + "</p>";
            case 'e' -> elapsed(step.nanos());
            default -> ofPuzzle(specifier);
        };
    }

    private String ofRating(int specifier) {
        return switch (specifier) {
            case 'r' -> figure("er");
            case 'p' -> figure("ep");
            case 'd' -> figure("ed");
            case 'R' -> nameBehind("er");
            case 'P' -> nameBehind("ep");
            case 'D' -> nameBehind("ed");
            case 'S' -> SerateStep.shortName(nameBehind("er"));
            case 'T' -> SerateStep.shortName(nameBehind("ep"));
            case 'U' -> SerateStep.shortName(nameBehind("ed"));
            default -> ofPuzzle(specifier);
        };
    }

    private String figure(String field) {
        return rating == null ? "0.0" : String.valueOf(rating.fields().get(field));
    }

    private String nameBehind(String field) {
        String value = figure(field);
        return steps.stream()
                .filter(step -> step.value().equals(value))
                .map(SerateStep::name)
                .findFirst()
                .orElse("");
    }

    private static String html(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
