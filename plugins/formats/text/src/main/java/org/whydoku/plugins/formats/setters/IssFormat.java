package org.whydoku.plugins.formats.setters;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.ReadOnlyFormat;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.common.Unsupported;

/** The notation of Interactive Sudoku Solver, alone or in its link. */
@Extension
public final class IssFormat extends ReadOnlyFormat {
    private static final String SITE = "Interactive-Sudoku-Solver";

    public IssFormat() {
        super("iss", "txt", Priorities.LINK, "The notation or a link of Interactive Sudoku Solver");
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        String line = Texts.line(input, 0);
        return startsItem(line)
                ? line.contains("~") || startsItem(Texts.line(input, 1))
                : !Texts.isComment(line) && query(line) > 0;
    }

    @Override
    public Parser parser(Input input) {
        return () -> {
            long number = input.lineNumber(0);
            String line = Texts.line(input, 0);
            input.found(number, new IssReader(startsItem(line) ? lines(input) : fromLink(line, input), input).puzzle());
            return false;
        };
    }

    /** Lines of several items each are a list of puzzles; if any has only one, they were typed as one puzzle. */
    private static String lines(Input input) throws IOException {
        List<String> lines = new ArrayList<>(List.of(Texts.line(input, 0)));
        while (lines.size() < Input.MAX_AHEAD
                && input.ready(lines.size())
                && startsItem(Texts.line(input, lines.size()))) {
            lines.add(Texts.line(input, lines.size()));
        }
        boolean typed = lines.stream().anyMatch(line -> Texts.words(line, ".").size() == 1 && !line.startsWith(".~"));
        if (lines.size() > 1) {
            input.warnOnce(
                    typed
                            ? "the lines up to the next empty one were read as one puzzle"
                            : "each line was read as a puzzle of its own");
        }
        input.skip(typed ? lines.size() : 1);
        return typed ? String.join("", lines) : lines.get(0);
    }

    private static String fromLink(String line, Input input) throws IOException {
        input.skip(1);
        String escaped = escaped(line);
        String rest = line.substring(query(line) + escaped.length());
        if (query(rest) > 0 && !escaped(rest).equals(escaped)) {
            Unsupported.secondOnTheLine(input);
        }
        try {
            return URLDecoder.decode(escaped, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw new InvalidPuzzleException("the link is cut off or damaged: it has a % that escapes nothing");
        }
    }

    private static String escaped(String line) {
        return Texts.words(line.substring(query(line)) + " .", " &#\"<>)]").get(0);
    }

    private static int query(String line) {
        int site = line.indexOf(SITE);
        int query = site < 0 ? -1 : line.indexOf("q=.", site);
        return query < 0 ? -1 : query + 2;
    }

    private static boolean startsItem(String line) {
        if (line.length() < 4 || line.charAt(0) != '.') {
            return false;
        }
        return line.startsWith(".~R")
                || line.startsWith(".X~")
                || line.startsWith(".V~")
                || line.startsWith(".XSum")
                || line.startsWith(".Or")
                || line.startsWith(".NFA~")
                || (Character.isUpperCase(line.charAt(1))
                        && Character.isLowerCase(line.charAt(2))
                        && Character.isLowerCase(line.charAt(3)));
    }
}
