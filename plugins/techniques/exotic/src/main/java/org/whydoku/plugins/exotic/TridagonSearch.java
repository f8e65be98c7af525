package org.whydoku.plugins.exotic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;

/**
 * Finds twelve cells that three digits cannot fill: a trio in each of four boxes that form a rectangle.
 *
 * <p>A trio has one cell in each of three rows and three columns. Two trios in the same rows must order the digits as
 * rotations of each other, and likewise in the same columns. Round the rectangle that is possible only if an even number
 * of trios reverse the order between rows and columns.
 */
final class TridagonSearch {
    private static final int MOST_GUARDIANS = 8;
    /** So many of the twelve cells must have no candidate but the three digits. */
    private static final int FEWEST_PURE_CELLS = 7;

    /** Twelve cells, their three digits, and how many other candidates they have. */
    record Pattern(List<Integer> cells, int digits, int guardians) {}

    private record Trio(List<Integer> cells, int rows, int columns, boolean reverses, int guardians) {}

    private final Board board;
    private final Geometry geometry;
    private final Findings findings;

    TridagonSearch(Board board, Findings findings) {
        this.board = board;
        this.geometry = board.geometry();
        this.findings = findings;
    }

    /** Returns the patterns, those with the fewest guardians first. */
    List<Pattern> find() {
        List<Pattern> found = new ArrayList<>();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int digits = board.candidates(cell);
            if (Digits.count(digits) == 3 && isFirstOfMany(cell, digits)) {
                collect(digits, found);
            }
        }
        found.sort(Comparator.comparingInt(Pattern::guardians));
        return found;
    }

    private boolean isFirstOfMany(int first, int digits) {
        int pure = 0;
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int candidates = board.candidates(cell);
            if (cell < first && candidates == digits) {
                return false;
            }
            pure += candidates != 0 && (candidates & ~digits) == 0 ? 1 : 0;
        }
        return pure >= FEWEST_PURE_CELLS;
    }

    private void collect(int digits, List<Pattern> found) {
        List<Trio> trios = new ArrayList<>();
        for (int box = 2 * geometry.size(); box < 3 * geometry.size(); box++) {
            extend(box, digits, new ArrayList<>(), 0, trios);
        }
        for (Trio topLeft : trios) {
            if (!findings.spend(trios.size())) {
                return;
            }
            for (Trio topRight : trios) {
                if (topRight.rows == topLeft.rows && topRight.columns > topLeft.columns) {
                    if (!findings.spend(trios.size())) {
                        return;
                    }
                    closeBelow(topLeft, topRight, trios, digits, found);
                }
            }
        }
    }

    private void closeBelow(Trio topLeft, Trio topRight, List<Trio> trios, int digits, List<Pattern> found) {
        for (Trio bottomLeft : trios) {
            int guardians = topLeft.guardians + topRight.guardians + bottomLeft.guardians;
            if (bottomLeft.columns != topLeft.columns
                    || bottomLeft.rows <= topLeft.rows
                    || guardians > MOST_GUARDIANS
                    || !findings.spend(trios.size())) {
                continue;
            }
            for (Trio bottomRight : trios) {
                if (bottomRight.rows == bottomLeft.rows
                        && bottomRight.columns == topRight.columns
                        && (topLeft.reverses ^ topRight.reverses ^ bottomLeft.reverses ^ bottomRight.reverses)
                        && guardians + bottomRight.guardians <= MOST_GUARDIANS) {
                    List<Integer> cells = new ArrayList<>(topLeft.cells);
                    cells.addAll(topRight.cells);
                    cells.addAll(bottomRight.cells);
                    cells.addAll(bottomLeft.cells);
                    if (guardians + bottomRight.guardians > 0 && inFourBoxes(topLeft, topRight, bottomLeft)) {
                        found.add(new Pattern(cells, digits, guardians + bottomRight.guardians));
                    }
                }
            }
        }
    }

    private boolean inFourBoxes(Trio topLeft, Trio topRight, Trio bottomLeft) {
        int box = geometry.block(topLeft.cells.get(0));
        return box != geometry.block(topRight.cells.get(0)) && box != geometry.block(bottomLeft.cells.get(0));
    }

    private void extend(int box, int digits, List<Integer> cells, int from, List<Trio> trios) {
        if (cells.size() == 3) {
            Trio trio = trio(cells, digits);
            if (trio.guardians <= MOST_GUARDIANS) {
                trios.add(trio);
            }
            return;
        }
        for (int index = from; index < geometry.size(); index++) {
            int cell = geometry.cellAt(box, index);
            if (Digits.count(board.candidates(cell) & digits) >= 2 && sharesNoLine(cell, cells)) {
                cells.add(cell);
                extend(box, digits, cells, index + 1, trios);
                cells.remove(cells.size() - 1);
            }
        }
    }

    private boolean sharesNoLine(int cell, List<Integer> others) {
        for (int other : others) {
            if (geometry.row(other) == geometry.row(cell) || geometry.column(other) == geometry.column(cell)) {
                return false;
            }
        }
        return true;
    }

    private Trio trio(List<Integer> cells, int digits) {
        int rows = 0;
        int columns = 0;
        int inversions = 0;
        int guardians = 0;
        for (int cell : cells) {
            inversions += Integer.bitCount(columns >> geometry.column(cell));
            rows |= 1 << geometry.row(cell);
            columns |= 1 << geometry.column(cell);
            guardians += Digits.count(board.candidates(cell) & ~digits);
        }
        return new Trio(List.copyOf(cells), rows, columns, inversions % 2 == 1, guardians);
    }
}
