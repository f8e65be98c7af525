package org.whydoku.plugins.text;

import static org.whydoku.toolkit.export.Captions.printable;

import java.util.List;
import java.util.Map;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.toolkit.export.Choices;
import org.whydoku.toolkit.export.Passage;
import org.whydoku.toolkit.export.Usage;

/** A trace as wrapped plain text. */
final class TextDocument extends Document {
    private static final int WIDTH = 100;
    private static final int LEAST_ROOM = 40;

    private final boolean coloured;
    private final int margin;

    TextDocument(Report report, Map<String, String> options) {
        super(report, options, "hard", true);
        coloured = Choices.oneOf(options, "color", "false", "true").equals("true");
        margin = Integer.toString(report.steps().size()).length() + 2;
    }

    @Override
    void opening() {
        paragraph("", 0, Ansi.BOLD, report.title());
        paragraph("", 0, Ansi.ITALIC, report.note());
        paragraph("", 0, "", captions.description());
        out.append(plainGrid(report.start(), false));
    }

    @Override
    void singles(Passage run) {
        out.append('\n');
        for (ReportStep step : run.steps()) {
            paragraph(number(step), margin, "", step.explanation());
            note(step);
        }
    }

    @Override
    void step(ReportStep step, boolean introduces) {
        out.append('\n').append(number(step));
        out.append(paint(Ansi.ofLevel(step.level()), printable(step.name())));
        if (step.isDeduction()) {
            out.append(paint(Ansi.DIM, " (" + printable(captions.origin(step)) + ")"));
        }
        out.append('\n');
        if (introduces) {
            paragraph("", margin, Ansi.DIM, step.about());
        }
        if (drawsGrid(step)) {
            for (String line : new MarkedGrid(step, labels, coloured).draw().split("\n", 0)) {
                out.append(" ".repeat(margin)).append(line).append('\n');
            }
        }
        paragraph("", margin, "", step.explanation());
        for (Frame frame : walk(step)) {
            int indent = margin + 2 * frame.depth();
            paragraph(" ".repeat(indent) + "- ", indent + 2, "", frame.text());
        }
        paragraph("", margin, Ansi.BOLD, step.notation());
        paragraph("", margin, Ansi.DIM, captions.premises(step));
        note(step);
    }

    @Override
    void closing() {
        out.append('\n');
        if (drawsEnd()) {
            out.append(endGrid());
        }
        paragraph("", 0, Ansi.BOLD, report.outcome());
        paragraph("", 0, "", captions.totals());
        List<Usage> usages = report.steps().size() > 1 ? Usage.of(report) : List.of();
        int longest = 0;
        for (Usage usage : usages) {
            longest = Math.max(longest, usage.first().name().length());
        }
        for (Usage usage : usages) {
            String name = printable(usage.first().name());
            String plugin = printable(captions.pluginOf(usage.first()));
            out.append(padded(Integer.toString(usage.count()), margin))
                    .append("  ")
                    .append(name);
            out.append(plugin.isEmpty() ? "" : " ".repeat(longest - name.length() + 2) + paint(Ansi.DIM, plugin));
            out.append('\n');
        }
        if (out.charAt(out.length() - 2) != '\n') {
            out.append('\n');
        }
    }

    private void note(ReportStep step) {
        paragraph("", margin, Ansi.ITALIC, captions.note(step));
    }

    private String number(ReportStep step) {
        return paint(Ansi.DIM, padded(step.number() + ".", margin - 1)) + " ";
    }

    /** Wraps a text, if there is one. The lead stands in place of the first line's indent. */
    private void paragraph(String lead, int indent, String style, String text) {
        int room = Math.max(LEAST_ROOM, WIDTH - indent);
        String start = lead.isEmpty() ? " ".repeat(indent) : lead;
        for (String rest = printable(text).strip(); !rest.isEmpty(); start = " ".repeat(indent)) {
            int end = lineEnd(rest, room);
            out.append(start).append(paint(style, rest.substring(0, end))).append('\n');
            rest = rest.substring(end).stripLeading();
        }
    }

    private static int lineEnd(String text, int room) {
        int end = text.indexOf('\n') < 0 ? text.length() : text.indexOf('\n');
        if (end <= room) {
            return end;
        }
        int space = text.lastIndexOf(' ', room) > 0 ? text.lastIndexOf(' ', room) : text.indexOf(' ', room);
        return space < 0 ? end : Math.min(space, end);
    }

    private static String padded(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    private String paint(String style, String text) {
        return coloured ? Ansi.paint(style, text) : text;
    }
}
