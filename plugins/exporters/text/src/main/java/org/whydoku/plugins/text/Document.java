package org.whydoku.plugins.text;

import java.util.List;
import java.util.Map;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.toolkit.export.Captions;
import org.whydoku.toolkit.export.Choices;
import org.whydoku.toolkit.export.Labels;
import org.whydoku.toolkit.export.Passage;

/** One trace being written for people: what is said and in which order. A subclass gives it its markup. */
abstract class Document {
    final Report report;
    final Labels labels;
    final Captions captions;
    final StringBuilder out = new StringBuilder();
    private final String grids;
    private final boolean walks;
    private boolean anyMarks;

    /** The defaults are those of the options {@code grids} and {@code walks}. */
    Document(Report report, Map<String, String> options, String defaultGrids, boolean defaultWalks) {
        this.report = report;
        labels = new Labels(Document.class, report.locale());
        captions = new Captions(report, labels);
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
            if (passage.isSingles()) {
                singles(passage);
            } else {
                step(passage.first(), passage.introduces());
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
}
