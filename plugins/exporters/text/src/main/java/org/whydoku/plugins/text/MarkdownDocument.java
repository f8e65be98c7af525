package org.whydoku.plugins.text;

import static org.whydoku.toolkit.export.Captions.printable;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.toolkit.export.Passage;
import org.whydoku.toolkit.export.Usage;

/** A trace as CommonMark, with one table. */
final class MarkdownDocument extends Document {
    /** What makes markup anywhere in a line. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>#|&~$]");
    /** What makes a list, a rule or a heading at the start of one. */
    private static final Pattern BLOCK_MARKUP = Pattern.compile("^[-+=]|(?<=^[0-9]{1,9})[.)]");

    MarkdownDocument(Report report, Map<String, String> options) {
        super(report, options, "all", true);
    }

    @Override
    void opening() {
        block("# " + inline(captions.title()));
        quote(report.note(), "");
        block(inline(captions.description()));
        code(plainGrid(report.start(), false));
    }

    @Override
    void singles(Passage run) {
        block("## " + labels.say("singles") + " (" + run.range() + ")");
        for (ReportStep step : run.steps()) {
            String number = step.number() + ". ";
            out.append(number).append(inline(step.explanation())).append('\n');
            quote(step.note(), " ".repeat(number.length()));
        }
        if (run.last().note().isBlank()) {
            out.append('\n');
        }
    }

    @Override
    void step(ReportStep step, boolean introduces) {
        block("## " + step.number() + ". " + inline(step.name()));
        if (introduces && !step.about().isBlank()) {
            block("*" + inline(step.about()) + "*");
        }
        if (drawsGrid(step)) {
            code(new MarkedGrid(step, labels, false).draw());
        }
        block(inline(step.explanation()));
        List<Frame> walk = walk(step);
        for (Frame frame : walk) {
            out.append("  ".repeat(frame.depth()))
                    .append("- ")
                    .append(inline(frame.text()))
                    .append('\n');
        }
        out.append(walk.isEmpty() ? "" : "\n");
        if (!step.notation().isEmpty()) {
            code(step.notation() + "\n");
        }
        block(inline((step.isDeduction() ? labels.say("level", captions.origin(step)) + " " : "")
                + captions.premises(step)));
        quote(step.note(), "");
    }

    @Override
    void closing() {
        block("## " + labels.say("result"));
        if (drawsEnd()) {
            code(endGrid());
        }
        block(inline(report.outcome() + " " + captions.totals()));
        if (!report.steps().isEmpty()) {
            out.append(labels.say("table")).append("\n|---|--:|---|\n");
            for (Usage usage : Usage.of(report)) {
                out.append("| ")
                        .append(inline(usage.first().name()))
                        .append(" | ")
                        .append(usage.count());
                out.append(" | ")
                        .append(inline(captions.pluginOf(usage.first())))
                        .append(" |\n");
            }
            out.append('\n');
        }
    }

    private void quote(String note, String indent) {
        if (!note.isBlank()) {
            List<String> lines = printable(note)
                    .strip()
                    .lines()
                    .map(MarkdownDocument::inline)
                    .toList();
            for (int index = 0; index < lines.size(); index++) {
                boolean breaks = index + 1 < lines.size()
                        && !lines.get(index).isEmpty()
                        && !lines.get(index + 1).isEmpty();
                out.append((indent + "> " + lines.get(index)).stripTrailing()).append(breaks ? "\\\n" : "\n");
            }
            out.append('\n');
        }
    }

    /** No line of a grid or a chain starts with a backtick, so none can close the fence. */
    private void code(String lines) {
        block("```text\n" + lines + "```");
    }

    private void block(String markdown) {
        if (!markdown.isEmpty()) {
            out.append(markdown).append("\n\n");
        }
    }

    private static String inline(String text) {
        String escaped =
                MARKUP.matcher(printable(text).replace('\n', ' ').strip()).replaceAll("\\\\$0");
        return BLOCK_MARKUP.matcher(escaped).replaceAll("\\\\$0");
    }
}
