package org.whydoku.plugins.text;

import static org.whydoku.toolkit.export.Captions.printable;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.toolkit.export.Outline;
import org.whydoku.toolkit.export.Passage;
import org.whydoku.toolkit.export.Usage;

/** A trace as CommonMark, with one table. */
final class MarkdownDocument extends Document {
    /** What makes markup anywhere in a line. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>#|&~$]");
    /** What makes a list, a rule or a heading at the start of one. */
    private static final Pattern BLOCK_MARKUP = Pattern.compile("^[-+=]|(?<=^[0-9]{1,9})[.)]");

    MarkdownDocument(Report report, Map<String, String> options) {
        super(report, options, "all");
    }

    @Override
    void opening() {
        block("# " + inline(captions.title()));
        note(report.introduction());
        block(inline(captions.description()));
    }

    @Override
    void note(String text) {
        quote(text, "");
    }

    @Override
    void heading(String text) {
        block("## " + inline(text));
    }

    @Override
    void sentence(String text) {
        block(inline(text));
    }

    /** No line of a grid or a chain starts with a backtick, so none can close the fence. */
    @Override
    void grid(String lines) {
        block("```text\n" + lines + "```");
    }

    @Override
    void list(List<Outline.Line> lines) {
        lines.forEach(line -> out.append("  ".repeat(line.depth()) + "- " + inline(words(line)) + "\n"));
        out.append(lines.isEmpty() ? "" : "\n");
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
            grid(new MarkedGrid(step, labels, false).draw());
        }
        block(inline(step.explanation()));
        walk(step);
        if (!step.notation().isEmpty()) {
            grid(step.notation() + "\n");
        }
        sentence(captions.level(step) + " " + captions.premises(step));
        quote(step.note(), "");
    }

    @Override
    void closing() {
        block("## " + labels.say("result"));
        if (drawsEnd()) {
            grid(endGrid());
        }
        block(inline(report.outcome() + " " + captions.totals()));
        if (!report.steps().isEmpty()) {
            out.append(labels.say("table")).append("\n|---|--:|\n");
            for (Usage usage : Usage.of(report)) {
                out.append("| ")
                        .append(inline(usage.first().name()))
                        .append(" | ")
                        .append(usage.count());
                out.append(" |\n");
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
