package org.whydoku.plugins.text;

import static org.whydoku.toolkit.export.Captions.printable;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.toolkit.export.Passage;
import org.whydoku.toolkit.export.Usage;

/** A trace as BBCode, as terse as forum posts are: singles in a row, and a chain as its Eureka line. */
final class ForumDocument extends Document {
    private static final String ZERO_WIDTH_SPACE = "\u200b";

    ForumDocument(Report report, Map<String, String> options) {
        super(report, options, "hard", true);
    }

    @Override
    void opening() {
        tagged("b", report.title());
        tagged("i", report.note());
        line(captions.description());
        code(plainGrid(report.start(), false) + report.start().valuesText() + "\n");
    }

    @Override
    void singles(Passage run) {
        List<String> placements = new ArrayList<>();
        run.steps().forEach(step -> placements.add(step.conclusion()));
        out.append('\n');
        line(labels.say("singles") + ": " + String.join(", ", placements));
        for (ReportStep step : run.steps()) {
            tagged("i", step.note().isBlank() ? "" : step.conclusion() + ": " + step.note());
        }
    }

    @Override
    void step(ReportStep step, boolean introduces) {
        out.append('\n');
        tagged("b", step.number() + ". " + step.name());
        if (drawsGrid(step)) {
            code(new MarkedGrid(step, labels, false).draw());
        }
        line(step.notation().isEmpty() ? step.explanation() : step.notation());
        StringBuilder net = new StringBuilder();
        for (Frame frame : step.notation().isEmpty() ? walk(step) : List.<Frame>of()) {
            net.append("  ".repeat(frame.depth())).append(frame.text()).append('\n');
        }
        if (net.length() > 0) {
            code(net.toString());
        }
        tagged("i", step.note());
    }

    @Override
    void closing() {
        out.append('\n');
        if (drawsEnd()) {
            code(endGrid());
        }
        line((report.outcome() + " " + captions.totals()).strip());
        List<String> used = new ArrayList<>();
        for (Usage usage : Usage.of(report)) {
            String plugin = captions.pluginOf(usage.first());
            used.add(usage.count() + "× " + usage.first().name() + (plugin.isEmpty() ? "" : " (" + plugin + ")"));
        }
        line(String.join(", ", used));
        out.append('\n');
    }

    private void code(String lines) {
        out.append("[code]\n").append(inert(lines)).append("[/code]\n");
    }

    private void tagged(String tag, String text) {
        if (!text.isBlank()) {
            out.append('[').append(tag).append(']').append(inert(text.strip()));
            out.append("[/").append(tag).append("]\n");
        }
    }

    private void line(String text) {
        out.append(text.isEmpty() ? "" : inert(text) + "\n");
    }

    /** BBCode has no escape; but a bracket with a space of no width after it starts no tag. */
    private static String inert(String text) {
        return printable(text).replace("[", "[" + ZERO_WIDTH_SPACE);
    }
}
