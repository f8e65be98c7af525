package org.whydoku.plugins.formats.links;

import java.io.IOException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Mentions;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.lists.Records;

/** Reads every link of a line, of whichever site. */
final class LinkParser implements Parser {
    private static final int MOST_LINKS_ON_A_LINE = 100;
    private static final int LONGEST_WORD = 30;

    private final Input input;
    private int column;
    private int links;
    private @Nullable Position previous;
    private String previousText = "";

    LinkParser(Input input) {
        this.input = input;
    }

    /** Returns whether a one-line puzzle stands before the link, which then only says where it came from. */
    static boolean isRemark(String line, int start) {
        return start > 0 && Records.holdsCells(line.substring(0, start)) && !line.startsWith("](", start - 2);
    }

    @Override
    public boolean advance() throws IOException {
        String line = Texts.line(input, 0);
        Site first = null;
        int start = line.length();
        for (Site site : Site.values()) {
            int at = site.find(line, column);
            if (at >= 0 && at < start) {
                first = site;
                start = at;
            }
        }
        if (first == null) {
            input.skip(1);
            return false;
        }
        if (++links > MOST_LINKS_ON_A_LINE) {
            throw new InvalidPuzzleException("the line has more than the limit of " + MOST_LINKS_ON_A_LINE + " links");
        }
        Link link = new Link(input, start);
        // A copy that was read and not reported would leave its warnings to the next puzzle.
        if (line.substring(start, link.end()).equals(previousText)) {
            column = link.end();
            return true;
        }
        try {
            Puzzle puzzle = first.read(link, input);
            // Markdown and HTML often show a link as its own text.
            if (!puzzle.position().equals(previous)) {
                warnOfWordsBeside(Texts.rawLine(input, 0), puzzle.position().geometry());
                input.found(input.lineNumber(0), puzzle);
            }
            previous = puzzle.position();
            previousText = link.ahead() == 0 ? line.substring(start, link.end()) : "";
        } catch (InvalidPuzzleException e) {
            input.refuse(input.lineNumber(0), e);
        }
        input.skip(link.ahead());
        column = link.end();
        return true;
    }

    /** A link with drawn rules says what they are itself. Addresses and packed data are no words. */
    private void warnOfWordsBeside(String line, Geometry geometry) {
        if (geometry.constraints().isEmpty()) {
            String words = Texts.words(line, " \t[]()<>\"").stream()
                    .filter(word -> word.length() <= LONGEST_WORD && word.indexOf('/') < 0)
                    .collect(Collectors.joining(" "));
            Mentions.warnOfLine(words, geometry, input);
        }
    }
}
