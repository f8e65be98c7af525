package org.whydoku.plugins.formats.links;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Texts;

/** Sudoku Exchange's links. In the short code, character n stands for the digit n % 10 and n / 10 empty cells. */
final class Exchange {
    static final String SHORT_CODE = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

    private static final List<String> LEVELS = List.of("easy", "medium", "hard", "diabolical");
    private static final String CELLS = "0123456789._-";

    private Exchange() {}

    static Puzzle read(Link link, Input input) throws IOException {
        String value = Objects.requireNonNullElse(link.parameter("s"), "");
        String code = value.substring(0, Texts.endOfRun(value, 0, SHORT_CODE + "yz"));
        boolean isShort = code.length() < 81 && !Texts.consistsOf(code, CELLS);
        String cells = isShort ? fromShortCode(code) : code.length() >= 81 ? code : link.unwrapped(value, CELLS, 81);
        if (cells.length() != 81) {
            throw new InvalidPuzzleException("the link has " + cells.length() + " cells instead of 81");
        }
        Puzzle puzzle = Puzzle.of(Alphabet.givens(cells, input.geometry(9), input));
        int level = Texts.number(Objects.requireNonNullElse(link.parameter("d"), ""));
        return level >= 1 && level <= LEVELS.size() ? puzzle.with(Puzzle.LEVEL, LEVELS.get(level - 1)) : puzzle;
    }

    static String fromShortCode(String code) {
        StringBuilder cells = new StringBuilder();
        for (int at = 0; at < code.length(); at++) {
            int number = SHORT_CODE.indexOf(code.charAt(at));
            if (number < 0) {
                throw new InvalidPuzzleException("the short code has the unknown symbol '" + code.charAt(at) + "'");
            }
            cells.append(number % 10).append("0".repeat(number / 10));
        }
        if (cells.length() != 81) {
            throw new InvalidPuzzleException("the short code stands for " + cells.length() + " cells instead of 81");
        }
        return cells.toString();
    }

    /** Returns where a short code that something else follows has stood for 81 cells. */
    static int endOfShortCode(String text) {
        int end = 0;
        for (int cells = 0; cells < 81 && end < text.length() && SHORT_CODE.indexOf(text.charAt(end)) >= 0; end++) {
            cells += 1 + SHORT_CODE.indexOf(text.charAt(end)) / 10;
        }
        return end;
    }

    static String toShortCode(String cells) {
        StringBuilder code = new StringBuilder();
        for (int at = 0; at < cells.length(); ) {
            int blanks = Math.min(5, Texts.endOfRun(cells, at + 1, "0") - at - 1);
            code.append(SHORT_CODE.charAt(10 * blanks + cells.charAt(at) - '0'));
            at += 1 + blanks;
        }
        return code.toString();
    }
}
