package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import java.util.Locale;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Removals;
import org.whydoku.plugins.formats.common.Texts;

/** The moves of a game that Simple Sudoku saved: {@code I008} places a digit, {@code E41001} removes a candidate. */
final class Moves {
    private static final int FURTHEST = 10;

    private Moves() {}

    /** Skips the moves that follow a grid, and returns the position after them. */
    static Position replay(Input input, Position start) throws IOException {
        Position.Builder builder = null;
        String fault = null;
        for (int ahead = next(input, false); ahead >= 0; ahead = next(input, true)) {
            builder = builder == null ? start.toBuilder() : builder;
            String move = Texts.line(input, ahead).toUpperCase(Locale.ROOT);
            long line = input.lineNumber(ahead);
            input.skip(ahead + 1);
            try {
                apply(move, start.geometry(), builder, input);
            } catch (InvalidPuzzleException e) {
                fault = fault != null
                        ? fault
                        : "the move " + Texts.oneLine(move) + " on line " + line + " is wrong: " + e.getMessage();
            }
        }
        if (fault != null) {
            throw new InvalidPuzzleException(fault);
        }
        return builder == null ? start : builder.build();
    }

    /** Returns the moves that lead from a 9x9 puzzle's givens to this position, a line each. */
    static String text(Position position) {
        StringBuilder placements = new StringBuilder();
        StringBuilder removals = new StringBuilder();
        for (int cell = 0; cell < 81; cell++) {
            String index = cell / 10 + "" + cell % 10;
            if (position.value(cell) != position.given(cell)) {
                placements
                        .append('I')
                        .append(index)
                        .append(position.value(cell))
                        .append('\n');
            }
            for (int digit : Digits.toArray(Removals.of(position, cell))) {
                removals.append('E').append(index).append("00").append(digit).append('\n');
            }
        }
        return placements.append(removals).toString();
    }

    /** Returns how far ahead the next move lies, or -1. */
    private static int next(Input input, boolean started) throws IOException {
        for (int ahead = 0; ahead < FURTHEST && input.ready(ahead); ahead++) {
            String line = Texts.line(input, ahead);
            if (!line.isEmpty() && !RowText.isDrawn(line) && !Texts.isComment(line)) {
                // A line among moves is a move, however mangled.
                boolean among =
                        started && line.length() <= 8 && input.ready(ahead + 1) && isMove(Texts.line(input, ahead + 1));
                boolean last = started
                        && line.length() >= 3
                        && line.length() <= 8
                        && Texts.number(line.substring(1)) >= 0
                        && Texts.isLetter(line.charAt(0));
                return isMove(line) || among || last ? ahead : -1;
            }
        }
        return -1;
    }

    private static boolean isMove(String line) {
        return line.length() >= 3
                && line.length() <= 8
                && "IEie".indexOf(line.charAt(0)) >= 0
                && Texts.isDigit(line.charAt(1));
    }

    private static void apply(String move, Geometry geometry, Position.Builder builder, Input input) {
        boolean places = move.charAt(0) == 'I';
        if (!places && move.charAt(0) != 'E') {
            input.warnOnce("moves that start with " + move.charAt(0) + " are not known, and were left out");
            return;
        }
        if (geometry.size() != 9 || move.length() != (places ? 4 : 6) || Texts.number(move.substring(1)) < 0) {
            throw new InvalidPuzzleException("a move on a 9x9 grid is written as I008 or E41001");
        }
        int cell = Texts.number(move.substring(1, 3));
        if (cell > 80) {
            throw new InvalidPuzzleException("the cells are numbered from 00 to 80");
        }
        for (int at = 3; at < move.length(); at++) {
            int digit = move.charAt(at) - '0';
            if (places) {
                builder.place(cell, digit);
            } else if (digit != 0) {
                builder.restrict(cell, ~Digits.of(digit));
            }
        }
    }
}
