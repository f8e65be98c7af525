package org.whydoku.plugins.visual.pdf;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.scene.Look;
import org.whydoku.api.scene.Scenes;
import org.whydoku.plugins.visual.Wordings;
import org.whydoku.plugins.visual.draw.Colours;
import org.whydoku.toolkit.export.Captions;
import org.whydoku.toolkit.export.Labels;
import org.whydoku.toolkit.export.LessonForm;
import org.whydoku.toolkit.export.Passage;
import org.whydoku.toolkit.export.Usage;

/** One trace on paper, in one of the {@link LessonForm}s. */
public final class Lesson {
    private static final double NUMBER_ROOM = 24;

    private final Report report;
    private final Pages pages;
    private final Scenes scenes;
    private final Labels labels;
    private final Captions captions;
    private final StepWriter steps;
    private final Set<String> introduced = new HashSet<>();

    private Lesson(Report report, Pages pages, Map<String, String> options) {
        this.report = report;
        this.pages = pages;
        scenes = report.scenes();
        labels = Wordings.of(report.locale());
        captions = new Captions(report, labels);
        steps = new StepWriter(report, pages, options);
    }

    public static void write(List<Report> reports, Map<String, String> options, OutputStream out) throws IOException {
        LessonForm form = LessonForm.of(options);
        Report first = reports.get(0);
        String title = new Captions(first, Wordings.of(first.locale())).title();
        try (Pages pages = new Pages(title, first.locale(), Paper.of(options, 0), Colours.of(options))) {
            List<Lesson> lessons = reports.stream()
                    .map(report -> new Lesson(report, pages, options))
                    .toList();
            switch (form) {
                case LESSON -> lessons.forEach(Lesson::tell);
                case QUIZ -> lessons.forEach(Lesson::quiz);
                case WORKSHEET -> worksheet(lessons, pages);
            }
            lessons.forEach(Lesson::furtherNotes);
            pages.skip(10);
            pages.paragraph(Captions.credits(reports, lessons.get(0).labels), Type.ASIDE);
            pages.save(out);
        }
    }

    private void tell() {
        title();
        if (report.isExcerpt()) {
            describe(report.outcome());
        } else {
            opening();
        }
        for (Passage passage : Passage.of(report)) {
            if (passage.isSingles()) {
                singles(passage);
            } else {
                steps.write(
                        passage.first().number() + ". " + passage.first().name(),
                        passage.first(),
                        passage.introduces());
            }
        }
        if (!report.isExcerpt()) {
            result();
        }
    }

    /** Each question ends its page, so that its answer is not in sight. */
    private void quiz() {
        title();
        describe("");
        int number = 0;
        for (ReportStep step : LessonForm.exercises(report)) {
            number++;
            pages.heading(labels.say("question", number), Type.HEADING, steps.side());
            pages.diagram(scenes.question(step), steps.side());
            pages.paragraph(captions.question(step), Type.BODY);
            pages.paragraph(introduced.add(step.technique()) ? step.about() : "", Type.ASIDE);
            pages.paragraph(labels.say("overleaf"), Type.ASIDE);
            pages.turn();
            steps.write(labels.say("answer", number, step.name()), step, false);
        }
    }

    private static void worksheet(List<Lesson> lessons, Pages pages) {
        Lesson first = lessons.get(0);
        List<Tiles.Tile> questions = new ArrayList<>();
        int largest = 0;
        for (Lesson lesson : lessons) {
            Geometry geometry = lesson.report.start().geometry();
            largest = Math.max(largest, geometry.size());
            for (ReportStep step : LessonForm.exercises(lesson.report)) {
                String caption = (questions.size() + 1) + ". " + lesson.captions.question(step);
                questions.add(
                        new Tiles.Tile(caption, () -> lesson.scenes.question(step), lesson.scenes.rules(geometry), ""));
            }
        }
        int columns = Math.max(1, Math.min(2, (int) (pages.width() / (25 * largest))));
        new Tiles(pages, Type.BODY.size(), columns, columns * columns).layOut(questions, () -> {
            if (pages.number() == 0) {
                first.title();
            } else {
                pages.turn();
            }
        });
        pages.turn();
        pages.heading(first.labels.say("answers"), Type.TITLE, 0);
        int number = 0;
        for (Lesson lesson : lessons) {
            for (ReportStep step : LessonForm.exercises(lesson.report)) {
                number++;
                lesson.steps.write(number + ". " + step.name(), step, first.introduced.add(step.technique()));
            }
        }
    }

    private void title() {
        pages.turn();
        pages.heading(captions.title(), Type.TITLE, 0);
        pages.paragraph(report.introduction(), Type.NOTE);
    }

    private void describe(String more) {
        pages.paragraph(captions.description() + ". " + more, Type.BODY);
        pages.list(scenes.rules(report.start().geometry()), Type.SMALL);
    }

    private void opening() {
        Look look = Look.PLAIN.withNumbers().withCandidates(Captions.needsCandidates(report.start()));
        pages.diagram(scenes.of(report.start(), look), steps.side());
        describe(captions.totals());
        for (Usage usage : Usage.of(report)) {
            pages.item(usage.count() + "×", NUMBER_ROOM, usage.first().name(), Type.SMALL);
        }
    }

    private void singles(Passage run) {
        pages.skip(14);
        pages.reserve(Type.HEADING.lineHeight() + 3 * Type.SMALL.lineHeight());
        pages.paragraph(labels.say("singles"), Type.HEADING);
        for (ReportStep step : run.steps()) {
            pages.item(step.number() + ".", NUMBER_ROOM, step.explanation(), Type.SMALL);
            pages.item("", NUMBER_ROOM, captions.note(step), Type.NOTE);
        }
    }

    private void furtherNotes() {
        if (!report.furtherNotes().isEmpty()) {
            pages.heading(labels.say("further-notes"), Type.HEADING, 2 * Type.NOTE.lineHeight());
            report.furtherNotes().forEach(note -> pages.paragraph(note, Type.NOTE));
        }
    }

    private void result() {
        boolean drawsEnd = !report.status().equals("partial");
        if (!drawsEnd && (report.outcome() + captions.totals()).isBlank()) {
            return;
        }
        pages.heading(labels.say("result"), Type.HEADING, drawsEnd ? steps.side() : 2 * Type.BODY.lineHeight());
        if (drawsEnd) {
            pages.diagram(scenes.of(report.end(), Look.PLAIN.withNumbers().withCandidates(true)), steps.side());
        }
        pages.paragraph(report.outcome() + " " + captions.totals(), Type.BODY);
    }
}
