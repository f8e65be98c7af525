package org.whydoku.plugins.visual.image;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Look;
import org.whydoku.api.scene.Scene;
import org.whydoku.api.scene.Scene.KeyEntry;
import org.whydoku.api.scene.Scenes;
import org.whydoku.plugins.visual.Wordings;
import org.whydoku.toolkit.export.Captions;
import org.whydoku.toolkit.export.Choices;
import org.whydoku.toolkit.export.Labels;

/** What one image shows: a board, and the words above and below it. Absent text is empty. */
public record Plate(
        String title, Scene scene, List<KeyEntry> rules, String heading, List<String> paragraphs, String footnote) {

    /** Shows the step that the option {@code step} names: by default the last of a "why", and else the hardest. */
    public static Plate of(Report report, Map<String, String> options) {
        Labels labels = Wordings.of(report.locale());
        Captions captions = new Captions(report, labels);
        Scenes scenes = report.scenes();
        String which = options.getOrDefault("step", report.steps().isEmpty() ? "start" : usualStep(report));
        List<KeyEntry> rules = scenes.rules(report.start().geometry());
        String footnote = captions.description() + ". " + captions.totals() + " " + captions.credits();
        if (which.equals("start") || which.equals("end")) {
            Position position = which.equals("start") ? report.start() : report.end();
            Look look = Look.PLAIN.withCandidates(which.equals("end") || showsCandidates(position, options));
            List<String> words = List.of(report.note(), report.outcome());
            return new Plate(report.title(), scenes.of(position, look), rules, "", words, footnote);
        }
        ReportStep step = numbered(report, which);
        return new Plate(
                report.title(),
                scenes.of(step),
                rules,
                (report.steps().size() > 1 ? step.number() + ". " : "") + step.name(),
                List.of(step.explanation(), step.notation(), captions.note(step), report.note()),
                captions.level(step) + " " + footnote);
    }

    public static Plate of(Puzzle puzzle, Output output) {
        Position position = puzzle.position();
        Scenes scenes = output.scenes(Wordings.locale(output.options()));
        Scene scene = scenes.of(position, Look.PLAIN.withCandidates(showsCandidates(position, output.options())));
        List<String> words = Stream.of(Puzzle.AUTHOR, Puzzle.COMMENT, Puzzle.RULES)
                .map(puzzle::detail)
                .toList();
        return new Plate(puzzle.detail(Puzzle.TITLE), scene, scenes.rules(position.geometry()), "", words, "");
    }

    /** Reads the option {@code candidates}. */
    public static boolean showsCandidates(Position position, Map<String, String> options) {
        String choice = Choices.oneOf(options, "candidates", "auto", "true", "false");
        return choice.equals("auto") ? Captions.needsCandidates(position) : choice.equals("true");
    }

    /** Returns the board alone. */
    Plate withoutWords() {
        return new Plate("", new Scene(scene.bounds(), scene.shapes(), List.of()), List.of(), "", List.of(), "");
    }

    private static String usualStep(Report report) {
        boolean why = report.status().equals("partial") && !report.isExcerpt();
        ReportStep chosen = report.steps().get(0);
        for (ReportStep step : report.steps()) {
            chosen = why || step.weight() > chosen.weight() ? step : chosen;
        }
        return Integer.toString(chosen.number());
    }

    private static ReportStep numbered(Report report, String number) {
        List<ReportStep> steps = report.steps();
        return steps.stream()
                .filter(step -> Integer.toString(step.number()).equals(number))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the option step must be start, end or "
                        + (report.isExcerpt() ? "one of the chosen steps" : "a number up to " + steps.size())
                        + ", not '" + number + "'"));
    }
}
