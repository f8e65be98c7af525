package org.whydoku.plugins.exotic;

import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;

/**
 * A junior exocet: whichever two digits the base cells hold, the targets hold the same two.
 *
 * @param digits the candidates of the base cells
 * @param crossLines the three houses that cross the band: one through the base's box, and one through each target
 * @param covers for each base digit, rising, the houses that hold its places on the cross lines outside the band
 */
record Exocet(
        List<Integer> base,
        int digits,
        Target first,
        Target second,
        List<Integer> crossLines,
        List<List<Integer>> covers) {

    /**
     * Room for one base digit: a cell, or two cells of which one must take another digit.
     *
     * @param lock the truth that confines that other digit to the two cells, or {@link Exocet#NO_LOCK}
     */
    record Target(List<Integer> cells, int lock) {
        int candidates(Board board) {
            int digits = 0;
            for (int cell : cells) {
                digits |= board.candidates(cell);
            }
            return digits;
        }
    }

    static final int NO_LOCK = -1;

    List<Target> targets() {
        return List.of(first, second);
    }

    List<Integer> cover(int digit) {
        return covers.get(Digits.count(digits & (Digits.of(digit) - 1)));
    }

    /** Returns whether the cell is on a cross line and outside the band. */
    boolean isBeyondBand(Geometry geometry, int cell) {
        for (int line : crossLines) {
            int index = geometry.indexIn(line, cell);
            if (index >= 0) {
                boolean isRow = line < geometry.size();
                int depth = isRow ? geometry.boxWidth() : geometry.boxHeight();
                return index / depth != (isRow ? geometry.column(base.get(0)) : geometry.row(base.get(0))) / depth;
            }
        }
        return false;
    }

    /** Returns the digit of a filled cell, or the candidates of an empty one. */
    static int possible(Board board, int cell) {
        return board.value(cell) == 0 ? board.candidates(cell) : Digits.of(board.value(cell));
    }
}
