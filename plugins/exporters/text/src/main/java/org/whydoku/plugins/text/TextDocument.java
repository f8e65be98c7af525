package org.whydoku.plugins.text;

import static org.whydoku.toolkit.export.Captions.printable;

import java.util.List;
import java.util.Map;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.toolkit.export.Choices;
import org.whydoku.toolkit.export.Outline;
import org.whydoku.toolkit.export.Passage;
import org.whydoku.toolkit.export.Usage;

/** A trace as wrapped plain text. */
final class TextDocument extends Document {
    private static final int WIDTH = 100;
    private static final int LEAST_ROOM = 40;

    private final boolean coloured;
    private final int margin;
    /** The margin while a step is being written, and else nothing. */
    private int inset;

    TextDocument(Report report, Map<String, String> options) {
        super(report, options, "hard");
        coloured = Choices.oneOf(options, "color", "false", "true").equals("true");
        int last = report.steps().isEmpty()
                ? 0
                : report.steps().get(report.steps().size() - 1).number();
        margin = Integer.toString(last).length() + 2;
    }

    @Override
    void opening() {
        paragraph("", 0, Ansi.BOLD, report.title());
        note(report.introduction());
        paragraph("", 0, "", captions.description());
    }

    @Override
    void note(String text) {
        paragraph("", 0, Ansi.ITALIC, text);
    }

    @Override
    void heading(String text) {
        out.append('\n');
        paragraph("", 0, Ansi.BOLD, text);
    }

    @Override
    void sentence(String text) {
        paragraph("", inset, "", text);
    }

    @Override
    void grid(String lines) {
        out.append(lines.indent(inset));
    }

    @Override
    void list(List<Outline.Line> lines) {
        for (Outline.Line line : lines) {
            int indent = inset + 2 * line.depth();
            paragraph(" ".repeat(indent) + "- ", indent + 2, "", words(line));
        }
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
            out.append(paint(Ansi.DIM, " (" + labels.say("level." + step.level().id()) + ")"));
        }
        out.append('\n');
        if (introduces) {
            paragraph("", margin, Ansi.DIM, step.about());
        }
        inset = margin;
        if (drawsGrid(step)) {
            grid(new MarkedGrid(step, labels, coloured).draw());
        }
        sentence(step.explanation());
        walk(step);
        inset = 0;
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
        for (Usage usage : report.steps().size() > 1 ? Usage.of(report) : List.<Usage>of()) {
            out.append(padded(Integer.toString(usage.count()), margin)).append("  ");
            out.append(printable(usage.first().name())).append('\n');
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
