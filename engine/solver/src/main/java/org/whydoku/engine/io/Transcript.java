package org.whydoku.engine.io;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lines that each record was read from. Formats do not say, so it takes those that were passed over since the
 * record before, and makes sure by reading them again.
 */
final class Transcript {
    /** More than any one record has. A document that is read whole passes many more before its first puzzle. */
    private static final int MOST_LINES = 1000;

    private final Function<String, Entries> reader;
    private final Deque<Line> passed = new ArrayDeque<>();
    private String header = "";
    private String oneLineFormat = "";

    Transcript(Function<String, Entries> reader) {
        this.reader = reader;
    }

    void pass(Line line) {
        if (passed.size() == MOST_LINES) {
            passed.removeFirst();
        }
        passed.addLast(line);
    }

    /** Takes what a format passed over while it made its parser, from this line on, as the header. */
    void beginParser(long firstLine) {
        header = linesFrom(firstLine);
        if (!header.isEmpty()) {
            passed.clear();
        }
    }

    /** {@code current} is the line that the input has come to, if the format has looked at it. */
    @Nullable
    Written of(Entry.Found found, @Nullable Line current) {
        String text = linesFrom(found.line());
        boolean oneLine = !text.isEmpty() && text.indexOf('\n') < 0;
        if (text.isEmpty() && current != null && current.number() == found.line()) {
            text = current.raw();
        } else if (!oneLine) {
            text = linesFrom(startOfParagraph(found.line()));
        }
        passed.clear();
        // Reading each line of a long list twice would halve the speed, and its lines are alike.
        boolean known = oneLine && found.format().equals(oneLineFormat);
        if (!known && !readsAs(found, text)) {
            return null;
        }
        oneLineFormat = oneLine ? found.format() : oneLineFormat;
        return new Written(header, text);
    }

    /** A grid's title stands right above it. */
    private long startOfParagraph(long line) {
        long start = 0;
        for (Line each : passed) {
            start = each.number() < line && each.raw().isBlank() ? each.number() + 1 : start;
        }
        return start;
    }

    private String linesFrom(long first) {
        StringJoiner text = new StringJoiner("\n");
        int blank = 0;
        for (Line line : passed) {
            if (line.number() >= first && line.raw().isEmpty()) {
                blank++;
            } else if (line.number() >= first) {
                text.add("\n".repeat(text.length() == 0 ? 0 : blank) + line.raw());
                blank = 0;
            }
        }
        return text.toString();
    }

    private boolean readsAs(Entry.Found found, String text) {
        Entries again = reader.apply((header.isEmpty() ? "" : header + "\n") + text + "\n");
        return again.hasNext()
                && again.next() instanceof Entry.Found same
                && same.format().equals(found.format())
                && same.puzzle().position().equals(found.puzzle().position())
                && !again.hasNext();
    }
}
