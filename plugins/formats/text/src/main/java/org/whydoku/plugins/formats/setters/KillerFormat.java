package org.whydoku.plugins.formats.setters;

import java.io.IOException;
import org.pf4j.Extension;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.ReadOnlyFormat;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.common.Unsupported;

/** The killer strings of the players' forums. */
@Extension
public final class KillerFormat extends ReadOnlyFormat {
    private static final String PREFIX = "3x3:";
    private static final int FIELDS = 84;
    private static final int SHORTEST = 40;

    public KillerFormat() {
        super("killer", "txt", Priorities.LINK, "A killer as 3x3::k: and numbers, or as 81 totals and arrows");
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        String line = Texts.line(input, 0);
        return (numbers(line).length() >= SHORTEST && !Texts.isComment(line))
                || !pointers(input).isEmpty()
                || isColours(line);
    }

    @Override
    public Parser parser(Input input) {
        return () -> {
            long number = input.lineNumber(0);
            String line = Texts.line(input, 0);
            String pointers = pointers(input);
            if (holdsSeveral(Texts.rawLine(input, 0))) {
                Unsupported.secondOnTheLine(input);
            }
            input.skip(1);
            Puzzle puzzle = !pointers.isEmpty()
                    ? KillerStrings.ofPointers(pointers, input)
                    : isColours(line)
                            ? KillerStrings.ofColours(line, input)
                            : KillerStrings.ofNumbers(unwrapped(numbers(line), input), input);
            input.found(number, puzzle);
            return false;
        };
    }

    /** Cleaning would take an arrow at the start of the line for the quoting of a reply. */
    private static String pointers(Input input) throws IOException {
        String raw = Texts.rawLine(input, 0);
        String word = raw.substring(raw.lastIndexOf(' ') + 1);
        return KillerStrings.arePointers(word) && !Texts.isComment(raw) ? word : "";
    }

    private static boolean holdsSeveral(String raw) {
        return Texts.words(raw, " \t").stream()
                        .map(word -> KillerStrings.arePointers(word) ? word : numbers(word))
                        .filter(killer -> killer.length() >= SHORTEST)
                        .distinct()
                        .count()
                > 1;
    }

    private static boolean isColours(String line) {
        return line.length() == 244 && line.charAt(81) == ',' && Texts.endOfRun(line, 0, "12345") == 81;
    }

    private static String numbers(String line) {
        int start = line.indexOf(PREFIX);
        return start < 0 ? "" : line.substring(start, Texts.endOfRun(line, start + PREFIX.length(), "0123456789:dk"));
    }

    /** Forums wrap the string. */
    private static String unwrapped(String start, Input input) throws IOException {
        StringBuilder text = new StringBuilder(start);
        while (Texts.count(text.toString(), ":") < FIELDS && input.ready(0)) {
            String next = Texts.line(input, 0);
            if (!next.contains(":") || !Texts.consistsOf(next, "0123456789:")) {
                break;
            }
            text.append(next);
            input.skip(1);
        }
        return text.toString();
    }
}
