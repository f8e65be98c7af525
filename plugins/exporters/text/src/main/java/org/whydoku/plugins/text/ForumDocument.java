package org.whydoku.plugins.text;

import static org.whydoku.toolkit.export.Captions.printable;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.toolkit.export.Outline;
import org.whydoku.toolkit.export.Passage;
import org.whydoku.toolkit.export.Usage;

/** A trace as BBCode, as terse as forum posts are: singles in a row, and a chain as its Eureka line. */
final class ForumDocument extends Document {
    private static final String ZERO_WIDTH_SPACE = "\u200b";

    ForumDocument(Report report, Map<String, String> options) {
        super(report, options, "hard");
    }

    @Override
    void opening() {
        tagged("b", report.title());
        note(report.introduction());
        sentence(captions.description());
    }

    @Override
    void start() {
        grid(plainGrid(report.start(), false) + report.start().valuesText() + "\n");
    }

    @Override
    void note(String text) {
        tagged("i", text);
    }

    @Override
    void heading(String text) {
        out.append('\n');
        tagged("b", text);
    }

    @Override
    void sentence(String text) {
        out.append(text.isEmpty() ? "" : inert(text) + "\n");
    }

    @Override
    void grid(String lines) {
        out.append("[code]\n").append(inert(lines)).append("[/code]\n");
    }

    @Override
    void list(List<Outline.Line> lines) {
        if (!lines.isEmpty()) {
            grid(lines.stream()
                    .map(line -> "  ".repeat(line.depth()) + words(line) + "\n")
                    .collect(Collectors.joining()));
        }
    }

    @Override
    void singles(Passage run) {
        List<String> placements = new ArrayList<>();
        run.steps().forEach(step -> placements.add(step.conclusion()));
        out.append('\n');
        sentence(labels.say("singles") + ": " + String.join(", ", placements));
        for (ReportStep step : run.steps()) {
            tagged("i", step.note().isBlank() ? "" : step.conclusion() + ": " + step.note());
        }
    }

    @Override
    void step(ReportStep step, boolean introduces) {
        out.append('\n');
        tagged("b", step.number() + ". " + step.name());
        if (drawsGrid(step)) {
            grid(new MarkedGrid(step, labels, false).draw());
        }
        sentence(step.notation().isEmpty() ? step.explanation() : step.notation());
        if (step.notation().isEmpty()) {
            walk(step);
        }
        tagged("i", step.note());
    }

    @Override
    void closing() {
        out.append('\n');
        if (drawsEnd()) {
            grid(endGrid());
        }
        sentence((report.outcome() + " " + captions.totals()).strip());
        List<String> used = new ArrayList<>();
        for (Usage usage : Usage.of(report)) {
            used.add(usage.count() + "× " + usage.first().name());
        }
        sentence(String.join(", ", used));
        out.append('\n');
    }

    private void tagged(String tag, String text) {
        if (!text.isBlank()) {
            out.append('[').append(tag).append(']').append(inert(text.strip()));
            out.append("[/").append(tag).append("]\n");
        }
    }

    /** BBCode has no escape; but a bracket with a space of no width after it starts no tag. */
    private static String inert(String text) {
        return printable(text).replace("[", "[" + ZERO_WIDTH_SPACE);
    }
}
