package org.whydoku.plugins.visual.image;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Picture;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.visual.Wordings;
import org.whydoku.plugins.visual.draw.BoardPainter;
import org.whydoku.plugins.visual.draw.Palette;
import org.whydoku.toolkit.export.Captions;
import org.whydoku.toolkit.export.Choices;
import org.whydoku.toolkit.export.Labels;

/** What one image shows: a board, and the words above and below it. Absent text is empty. */
public record Figure(
        String title,
        Position position,
        boolean candidates,
        @Nullable Picture picture,
        Map<String, String> legend,
        String heading,
        List<String> paragraphs,
        String footnote) {
    /** Shows the step that the option {@code step} names: by default the last of a "why", and else the hardest. */
    public static Figure of(Report report, Map<String, String> options) {
        Labels labels = Wordings.of(report.locale());
        Captions captions = new Captions(report, labels);
        String which = options.getOrDefault("step", report.steps().isEmpty() ? "start" : usualStep(report));
        String footnote = captions.description() + ". " + captions.totals();
        if (which.equals("start") || which.equals("end")) {
            Position position = which.equals("start") ? report.start() : report.end();
            boolean candidates = which.equals("end") || showsCandidates(position, options);
            List<String> words = List.of(report.note(), report.outcome());
            return new Figure(report.title(), position, candidates, null, Map.of(), "", words, footnote);
        }
        ReportStep step = numbered(report, which);
        Picture picture = step.picture();
        return new Figure(
                report.title(),
                step.before(),
                true,
                picture,
                Palette.legend(picture, labels),
                (report.steps().size() > 1 ? step.number() + ". " : "") + step.name(),
                List.of(step.explanation(), step.notation(), captions.note(step), report.note()),
                (step.isDeduction() ? labels.say("level", captions.origin(step)) + " " : "") + footnote);
    }

    public static Figure of(Puzzle puzzle, Map<String, String> options) {
        Position position = puzzle.position();
        Labels labels = Wordings.of(options);
        List<String> words =
                Stream.of(Puzzle.AUTHOR, Puzzle.COMMENT).map(puzzle::detail).toList();
        // A variant cannot be solved without its rules, and not all of them can be drawn.
        String rules = position.geometry().rules().isEmpty() ? "" : Captions.description(position, labels);
        boolean candidates = showsCandidates(position, options);
        return new Figure(puzzle.detail(Puzzle.TITLE), position, candidates, null, Map.of(), "", words, rules);
    }

    /** Reads the option {@code candidates}. */
    public static boolean showsCandidates(Position position, Map<String, String> options) {
        String choice = Choices.oneOf(options, "candidates", "auto", "true", "false");
        return choice.equals("auto") ? BoardPainter.needsCandidates(position) : choice.equals("true");
    }

    /** Returns the board alone. */
    Figure withoutWords() {
        return new Figure("", position, candidates, picture, Map.of(), "", List.of(), "");
    }

    private static String usualStep(Report report) {
        ReportStep chosen = report.steps().get(0);
        for (ReportStep step : report.steps()) {
            chosen = report.status().equals("partial") || step.weight() > chosen.weight() ? step : chosen;
        }
        return Integer.toString(chosen.number());
    }

    private static ReportStep numbered(Report report, String number) {
        return report.steps().stream()
                .filter(step -> Integer.toString(step.number()).equals(number))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the option step must be start, end or a number up to "
                        + report.steps().size() + ", not '" + number + "'"));
    }
}
