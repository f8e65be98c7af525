package org.whydoku.plugins.visual.pdf;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.visual.Wordings;
import org.whydoku.plugins.visual.draw.BoardPainter;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.plugins.visual.draw.Palette;
import org.whydoku.plugins.visual.draw.Typeface;
import org.whydoku.toolkit.export.Captions;
import org.whydoku.toolkit.export.Choices;
import org.whydoku.toolkit.export.Labels;
import org.whydoku.toolkit.export.Passage;
import org.whydoku.toolkit.export.Usage;

/** One trace on paper: singles as a list, and each other step beside its diagram. */
public final class Lesson {
    private static final Lettering TITLE = Lettering.strong(20, Palette.INK);
    private static final Lettering HEADING = Lettering.strong(12, Palette.INK);
    private static final Lettering BODY = Lettering.plain(9.5, Palette.INK);
    private static final Lettering SMALL = Lettering.plain(8.5, Palette.INK);
    private static final Lettering ASIDE = Lettering.plain(8.5, Palette.MUTED);
    private static final Lettering NOTE = Lettering.plain(9.5, Palette.ACCENT);
    private static final double GAP = 14;
    private static final double NUMBER_ROOM = 24;

    private final Report report;
    private final Pages pages;
    private final boolean walks;
    private final Labels labels;
    private final Captions captions;
    private final BoardPainter painter;
    private final double side;

    private Lesson(Report report, Pages pages, boolean walks) {
        this.report = report;
        this.pages = pages;
        this.walks = walks;
        labels = Wordings.of(report.locale());
        captions = new Captions(report, labels);
        painter = new BoardPainter(report.start().geometry(), true);
        side = Math.min(
                pages.width(), Math.max(170, 30 * report.start().geometry().size()));
    }

    public static void write(List<Report> reports, Map<String, String> options, OutputStream out) throws IOException {
        boolean walks = Choices.oneOf(options, "walks", "true", "false").equals("true");
        Report first = reports.get(0);
        String title = new Captions(first, Wordings.of(first.locale())).title();
        try (Pages pages = new Pages(new Typeface(), title, first.locale(), options)) {
            for (Report report : reports) {
                new Lesson(report, pages, walks).write();
            }
            pages.save(out);
        }
    }

    private void write() {
        opening();
        for (Passage passage : Passage.of(report)) {
            pages.skip(GAP);
            if (passage.isSingles()) {
                singles(passage);
            } else {
                step(passage.first(), passage.introduces());
            }
        }
        pages.skip(GAP);
        boolean drawsEnd = !report.status().equals("partial");
        heading(labels.say("result"), drawsEnd ? side : 0);
        if (drawsEnd) {
            diagram(report.end(), true, null);
        }
        pages.paragraph(report.outcome() + " " + captions.totals(), BODY);
    }

    private void opening() {
        pages.turn();
        pages.bookmark(captions.title());
        pages.paragraph(captions.title(), TITLE);
        pages.paragraph(report.note(), NOTE);
        pages.reserve(side);
        diagram(report.start(), BoardPainter.needsCandidates(report.start()), null);
        pages.paragraph(captions.description() + ". " + captions.totals(), BODY);
        for (Usage usage : Usage.of(report)) {
            String plugin = captions.pluginOf(usage.first());
            pages.item(
                    usage.count() + "×",
                    NUMBER_ROOM,
                    usage.first().name() + (plugin.isEmpty() ? "" : " (" + plugin + ")"),
                    SMALL);
        }
    }

    private void singles(Passage run) {
        pages.reserve(HEADING.lineHeight() + 3 * SMALL.lineHeight());
        pages.paragraph(labels.say("singles"), HEADING);
        for (ReportStep step : run.steps()) {
            pages.item(step.number() + ".", NUMBER_ROOM, step.explanation(), SMALL);
            pages.item("", NUMBER_ROOM, captions.note(step), NOTE);
        }
    }

    private void step(ReportStep step, boolean introduces) {
        heading(step.number() + ". " + step.name(), step.isDeduction() ? side : 0);
        if (step.isDeduction()) {
            Picture picture = step.picture();
            diagram(step.before(), true, picture);
            pages.legend(Palette.legend(picture, labels), ASIDE);
        }
        pages.paragraph(introduces ? step.about() : "", ASIDE);
        pages.paragraph(step.explanation(), BODY);
        pages.paragraph(captions.note(step), NOTE);
        List<Frame> frames = walks ? step.frames() : List.of();
        for (Frame frame : frames) {
            pages.item("•", 8 + 9 * frame.depth(), frame.text(), SMALL);
        }
        pages.moveTo(pages.top() + (frames.isEmpty() ? 0 : 4));
        pages.paragraph(step.notation(), SMALL);
        String origin = step.isDeduction() ? labels.say("level", captions.origin(step)) + " " : "";
        pages.paragraph(origin + captions.premises(step), ASIDE);
    }

    /** Keeps a heading on one page with what follows it. */
    private void heading(String text, double following) {
        pages.reserve(2 * HEADING.lineHeight() + Math.max(following, 2 * BODY.lineHeight()));
        pages.bookmark(text);
        pages.paragraph(text, HEADING);
    }

    /** A board that leaves no room beside it has its text below. */
    private void diagram(Position position, boolean candidates, @Nullable Picture picture) {
        painter.paint(painter.place(pages.canvas(), Pages.MARGIN, pages.top(), side), position, candidates, picture);
        if (pages.width() - side >= 190) {
            pages.flowAround(side + GAP, side + 4);
            pages.moveTo(pages.top() + 8);
        } else {
            pages.moveTo(pages.top() + side + 8);
        }
    }
}
