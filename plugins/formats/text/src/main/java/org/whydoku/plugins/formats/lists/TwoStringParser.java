package org.whydoku.plugins.formats.lists;

import java.io.IOException;
import java.util.List;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Mentions;
import org.whydoku.plugins.formats.common.Texts;

/** Reads the two-string notation, also where mail or a link has changed the space between the strings. */
final class TwoStringParser implements Parser {
    private static final String GROUPS = "-123456789";
    private static final int CELLS = 81;

    private final Input input;
    private final boolean chosen;

    TwoStringParser(Input input, boolean chosen) {
        this.input = input;
        this.chosen = chosen;
    }

    /** Returns where the first string starts in the current line, or -1. */
    static int start(Input input, boolean chosen) throws IOException {
        String line = line(input, 0);
        Field field = Field.find(line);
        if (field == null || field.end() - field.start() != CELLS || field.size() != 9) {
            return -1;
        }
        String cells = field.cells();
        boolean marked = cells.contains("-")
                && (cells.contains("0")
                        || isGroups(groupsAfter(line, field.end()))
                        || (input.ready(1) && continues(line(input, 1), Texts.count(cells, "-"))));
        return chosen || marked ? field.start() : -1;
    }

    @Override
    public boolean advance() throws IOException {
        long number = input.lineNumber(0);
        String line = line(input, 0);
        String raw = Texts.rawLine(input, 0);
        int start = start(input, chosen);
        String cells = line.substring(start, start + CELLS);
        int dashes = Texts.count(cells, "-");
        StringBuilder groups = new StringBuilder(groupsAfter(line, start + CELLS));
        input.skip(1);
        for (int missing = dashes - count(groups); missing > 0; missing = dashes - count(groups)) {
            int ahead = groups.isEmpty() && line(input, 0).isEmpty() ? 1 : 0;
            String next = line(input, ahead);
            if (!isGroups(groups + next) || next.isEmpty() || (next.length() == CELLS && !continues(next, missing))) {
                break;
            }
            groups.append(next);
            input.skip(ahead + 1);
        }
        Position.Builder builder = Alphabet.FROM_ONE.digits(cells, input.geometry(9));
        if (groups.isEmpty() && dashes > 0) {
            input.warn("the second string is missing, so the candidates deleted from " + dashes
                    + (dashes == 1 ? " cell" : " cells") + " are back");
        } else {
            delete(builder, cells, groups.toString());
        }
        Position position = builder.build();
        Mentions.warnOfLine(raw, position.geometry(), input);
        input.found(number, Puzzle.of(position));
        return false;
    }

    private static void delete(Position.Builder builder, String cells, String groups) {
        if (count(groups) != Texts.count(cells, "-")) {
            throw new InvalidPuzzleException("the first string marks " + Texts.count(cells, "-")
                    + " cells with '-', but the number of groups in the second is " + count(groups));
        }
        int cell = -1;
        for (String group : groups.isEmpty() ? List.<String>of() : Texts.pieces(groups.substring(1), '-')) {
            cell = cells.indexOf('-', cell + 1);
            if (group.isEmpty() || !Texts.consistsOf(group, GROUPS)) {
                throw new InvalidPuzzleException("the group for "
                        + Geometry.classic().cellName(cell) + " must list digits from 1 to 9, not "
                        + Texts.quoted(group));
            }
            for (int at = 0; at < group.length(); at++) {
                builder.restrict(cell, ~Digits.of(group.charAt(at) - '0'));
            }
        }
    }

    private static String line(Input input, int ahead) throws IOException {
        return Texts.line(input, ahead).replace("%20", " ").replace("+-", " -");
    }

    /** Returns the words that start with a dash and follow the first string, run together. */
    private static String groupsAfter(String line, int from) {
        StringBuilder groups = new StringBuilder();
        for (String word : Texts.words(line.substring(from), Field.SEPARATORS.replace("#", ""))) {
            if (word.length() < 2 || word.charAt(0) != '-' || Texts.count(word, "0123456789") == 0) {
                break;
            }
            groups.append(word, 0, word.length() - (word.endsWith(".") ? 1 : 0));
        }
        return groups.toString();
    }

    private static boolean continues(String line, int missing) {
        return isGroups(line) && count(line) == missing;
    }

    private static boolean isGroups(String text) {
        return text.length() > 1 && text.startsWith("-") && !text.contains("--") && Texts.consistsOf(text, GROUPS);
    }

    private static int count(CharSequence groups) {
        return Texts.count(groups.toString(), "-");
    }
}
