package org.whydoku.plugins.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.toolkit.export.Choices;
import org.whydoku.toolkit.export.Labels;
import org.whydoku.toolkit.export.Passage;

/** One trace being written for people: what is said and in which order. A subclass gives it its markup. */
abstract class Document {
    /** More numbers than this help nobody. */
    private static final int MOST_PREMISES = 12;

    final Report report;
    final Labels labels;
    final StringBuilder out = new StringBuilder();
    private final String grids;
    private final boolean walks;
    private boolean anyMarks;

    /** The defaults are those of the options {@code grids} and {@code walks}. */
    Document(Report report, Map<String, String> options, String defaultGrids, boolean defaultWalks) {
        this.report = report;
        labels = new Labels(Document.class, report.locale());
        grids = options.containsKey("grids") ? Choices.oneOf(options, "grids", "all", "hard", "none") : defaultGrids;
        walks = options.containsKey("walks")
                ? Choices.oneOf(options, "walks", "true", "false").equals("true")
                : defaultWalks;
    }

    /** Writes the title, the user's note and the start. */
    abstract void opening();

    abstract void singles(Passage run);

    abstract void step(ReportStep step, boolean introduces);

    /** Writes the end, the outcome and the summary. */
    abstract void closing();

    final String write() {
        opening();
        for (Passage passage : Passage.of(report)) {
            // A step that stands alone, as a hint does, is shown in full even if it is a single.
            if (passage.isSingles() && report.steps().size() > 1) {
                singles(passage);
            } else {
                step(passage.first(), passage.introduces() || passage.isSingles());
            }
        }
        closing();
        return out.toString();
    }

    /** Returns whether to draw the step's grid. The first one is drawn in any case, to show the candidates. */
    final boolean drawsGrid(ReportStep step) {
        boolean draws = step.isDeduction()
                && switch (grids) {
                    case "all" -> true;
                    case "hard" -> !anyMarks || step.level().compareTo(Level.HARD) >= 0;
                    default -> false;
                };
        anyMarks |= draws;
        return draws;
    }

    final List<Frame> walk(ReportStep step) {
        return walks ? step.frames() : List.of();
    }

    /** Returns whether the end is worth a grid: a partial trace is about its last step alone. */
    final boolean drawsEnd() {
        return !report.status().equals("partial") && !report.steps().isEmpty();
    }

    /** Returns the values alone, unless they leave out what the reader needs. */
    final String plainGrid(Position position, boolean withCandidates) {
        boolean marks = withCandidates || position.isSukaku() || position.hasRemovals();
        return marks ? Grids.candidates(position) : Grids.values(position);
    }

    final String endGrid() {
        return plainGrid(report.end(), !report.status().equals("solved"));
    }

    /** Describes the puzzle, as in "9x9, 24 clues, diagonal". */
    final String description() {
        Geometry geometry = report.start().geometry();
        List<String> parts = new ArrayList<>();
        parts.add(geometry.size() + "x" + geometry.size());
        if (geometry.hasRegions()) {
            parts.add(labels.say("jigsaw"));
        }
        for (String rule : geometry.rules()) {
            parts.add(labels.say("rule." + rule));
        }
        parts.add(
                report.start().isSukaku()
                        ? "Sukaku"
                        : labels.say("clues", report.start().clueCount()));
        return String.join(", ", parts);
    }

    /** Returns the step's level and plugin, as in "hard, plugin fish"; nothing for the host's events. */
    final String origin(ReportStep step) {
        return step.isDeduction()
                ? labels.say("origin", labels.say("level." + step.level().id()), step.plugin())
                : "";
    }

    /** Names the earlier steps that a step rests on. */
    final String premises(ReportStep step) {
        List<String> numbers = new ArrayList<>();
        int[] restsOn = step.restsOn();
        for (int index = Math.max(0, restsOn.length - MOST_PREMISES); index < restsOn.length; index++) {
            numbers.add(Integer.toString(restsOn[index]));
        }
        String list = (restsOn.length > MOST_PREMISES ? "…, " : "") + String.join(", ", numbers);
        return restsOn.length == 0 ? "" : labels.say(restsOn.length == 1 ? "rests-on.one" : "rests-on", list);
    }

    final String pluginOf(ReportStep step) {
        return (step.plugin() + " " + report.plugins().getOrDefault(step.plugin(), "")).strip();
    }

    /** Returns the number of steps, the rating and the profile, each as a short sentence. */
    final List<String> totals() {
        List<String> totals = new ArrayList<>();
        int steps = report.steps().size();
        if (steps > 1) {
            int singles = 0;
            for (ReportStep step : report.steps()) {
                singles += step.isSingle() ? 1 : 0;
            }
            totals.add(labels.say(singles == steps ? "total.singles" : "total", steps, steps - singles));
        }
        if (!report.rating().isEmpty()) {
            totals.add(labels.say("rating", report.rating()));
        }
        if (!report.profile().isEmpty() && !report.profile().equals("default")) {
            totals.add(labels.say("profile", report.profile()));
        }
        return totals;
    }

    /** Replaces the control characters, with which a title or a plugin's text could steer a terminal. */
    static String printable(String text) {
        char[] letters = text.replace("\r\n", "\n").toCharArray();
        for (int index = 0; index < letters.length; index++) {
            if (letters[index] == '\r') {
                letters[index] = '\n';
            } else if (Character.isISOControl(letters[index]) && letters[index] != '\n') {
                letters[index] = letters[index] == '\t' ? ' ' : '?';
            }
        }
        return new String(letters);
    }
}
