package org.whydoku.plugins.text;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.export.Setting;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.toolkit.export.Captions;
import org.whydoku.toolkit.export.Choices;
import org.whydoku.toolkit.export.Labels;
import org.whydoku.toolkit.export.LessonForm;
import org.whydoku.toolkit.export.Outline;
import org.whydoku.toolkit.export.Passage;

/** One trace being written for people: what is said and in which order. A subclass gives it its markup. */
abstract class Document {
    final Report report;
    final Labels labels;
    final Captions captions;
    final StringBuilder out = new StringBuilder();
    private final String grids;
    private final String walks;
    private final LessonForm form;
    private boolean anyMarks;

    /** The default is that of the option {@code grids}. */
    Document(Report report, Map<String, String> options, String defaultGrids) {
        this.report = report;
        labels = new Labels(Document.class, report.locale());
        captions = new Captions(report, labels);
        grids = options.containsKey("grids") ? Choices.oneOf(options, "grids", "all", "hard", "none") : defaultGrids;
        walks = Choices.oneOf(options, "walks", "true", "false", "outline");
        form = LessonForm.of(options);
    }

    static List<Setting> settings(Locale locale, String... grids) {
        Labels labels = new Labels(Document.class, locale);
        return List.of(
                LessonForm.setting(labels),
                labels.setting("walks", "true", "outline", "false"),
                labels.setting("grids", grids));
    }

    /** Writes the title, the user's note, and what kind of puzzle it is. */
    abstract void opening();

    abstract void heading(String text);

    abstract void sentence(String text);

    /** Writes the user's own words. */
    abstract void note(String text);

    /** Writes lines that keep their spacing. */
    abstract void grid(String lines);

    abstract void list(List<Outline.Line> lines);

    abstract void singles(Passage run);

    abstract void step(ReportStep step, boolean introduces);

    /** Writes the end, the outcome and the summary. */
    abstract void closing();

    /** Writes the grid that the steps start from. */
    void start() {
        grid(plainGrid(report.start(), false));
    }

    final String write() {
        opening();
        if (form == LessonForm.LESSON && !report.isExcerpt()) {
            start();
        }
        List<String> rules = RuleLines.of(report);
        // Making the lambda would slow every start, and most puzzles have no rules.
        if (!rules.isEmpty()) {
            list(rules.stream().map(rule -> new Outline.Line(0, "", rule)).toList());
        }
        if (form == LessonForm.LESSON) {
            tell();
        } else {
            ask(LessonForm.exercises(report));
        }
        if (!report.furtherNotes().isEmpty()) {
            heading(labels.say("further-notes"));
            report.furtherNotes().forEach(this::note);
        }
        if (!out.toString().endsWith("\n\n")) {
            out.append('\n');
        }
        sentence(captions.credits());
        return out.toString().stripTrailing() + "\n\n";
    }

    private void tell() {
        for (Passage passage : Passage.of(report)) {
            if (passage.isSingles()) {
                singles(passage);
            } else {
                step(passage.first(), passage.introduces());
            }
        }
        closing();
    }

    /** A question has the number of its step, under which the answer is found. */
    private void ask(List<ReportStep> exercises) {
        Set<String> met = new HashSet<>();
        for (ReportStep step : exercises) {
            heading(labels.say("question", step.number()));
            grid(Grids.candidates(step.before(), step.picture()::shows));
            sentence(captions.question(step));
            if (form == LessonForm.QUIZ) {
                step(step, met.add(step.technique()));
            }
        }
        if (form == LessonForm.WORKSHEET) {
            heading(labels.say("answers"));
            exercises.forEach(step -> step(step, met.add(step.technique())));
        }
    }

    /** Returns whether to draw the step's grid. The first one is drawn in any case, to show the candidates. */
    final boolean drawsGrid(ReportStep step) {
        boolean draws = step.isDeduction()
                && switch (grids) {
                    case "all" -> true;
                    case "hard" ->
                        !anyMarks
                                || report.isExcerpt()
                                || form != LessonForm.LESSON
                                || step.level().compareTo(Level.HARD) >= 0;
                    default -> false;
                };
        anyMarks |= draws;
        return draws;
    }

    /** Writes a chain or a net move by move; a nested one first in outline. */
    final void walk(ReportStep step) {
        List<Frame> frames = walks.equals("false") ? List.of() : step.frames();
        Outline outline = new Outline(frames);
        List<Outline.Line> brief = outline.lines();
        if (!brief.isEmpty()) {
            lead(labels.say("outline"));
            list(brief);
            if (walks.equals("outline")) {
                return;
            }
            lead(labels.say("in-full"));
        }
        list(IntStream.range(0, frames.size()).mapToObj(outline::line).toList());
    }

    /** Returns a line of a list, with the numbers of its moves. */
    static String words(Outline.Line line) {
        return line.label().isEmpty() ? line.text() : "(" + line.label() + ") " + line.text();
    }

    private void lead(String text) {
        sentence(text + ":");
    }

    /** Returns whether the end is worth a grid: a partial trace is about its last step alone. */
    final boolean drawsEnd() {
        return !report.status().equals("partial") && !report.steps().isEmpty();
    }

    /** Returns the values alone, unless they leave out what the reader needs. */
    final String plainGrid(Position position, boolean withCandidates) {
        boolean marks = withCandidates || Captions.needsCandidates(position);
        return marks ? Grids.candidates(position, candidate -> true) : Grids.values(position);
    }

    final String endGrid() {
        return plainGrid(report.end(), !report.status().equals("solved"));
    }
}
