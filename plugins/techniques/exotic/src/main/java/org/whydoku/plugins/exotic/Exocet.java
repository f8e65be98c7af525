package org.whydoku.plugins.exotic;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.Bits;

/**
 * A junior exocet: whichever two digits the base cells hold, the targets hold the same two.
 *
 * @param digits the candidates of the base cells
 * @param crossLines the three houses that cross the band, rising: one through the base's box, and one through each target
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

    List<Integer> targetCells() {
        List<Integer> cells = new ArrayList<>(first.cells());
        cells.addAll(second.cells());
        return cells;
    }

    /** Cites the truths that every inference rests on, and marks the pattern. */
    StepBuilder cite(StepBuilder step, Geometry geometry) {
        citeCells(step, "base", "target");
        markCovers(step.number("chute", crossesRows(geometry) ? 0 : 1));
        for (int digit : Digits.toArray(digits)) {
            for (int line : crossLines) {
                step.houseTruth("cross", line, digit);
            }
        }
        // Again, since a candidate takes the colour of the role that marks it last.
        for (int cell : targetCells()) {
            step.markCandidates("target", cell, digits);
        }
        return step;
    }

    /** Digits with the same cover houses are named together. */
    private void markCovers(StepBuilder step) {
        List<List<Integer>> sorted =
                covers.stream().map(houses -> houses.stream().sorted().toList()).toList();
        int[] each = Bits.digits(digits);
        for (int index = 0; index < each.length; index++) {
            String role = "cover#" + sorted.indexOf(sorted.get(index));
            for (int house : sorted.get(index)) {
                step.markHouse(role, house).digits(role, Digits.of(each[index]));
            }
        }
    }

    /** Cites the base and the locks, and marks the targets. */
    void citeCells(StepBuilder step, String baseRole, String targetRole) {
        for (int cell : base) {
            step.cellTruth(baseRole, cell);
        }
        for (Target target : targets()) {
            for (int cell : target.cells()) {
                step.markCell(targetRole, cell).markCandidates(targetRole, cell, digits);
            }
            if (target.lock() != NO_LOCK) {
                step.houseTruth("lock", Truth.house(target.lock()), Truth.digit(target.lock()));
            }
        }
    }

    /** A digit that is in the base is also in a target, and on a cross line in each of its cover houses. */
    boolean rulesOutIfInBase(Geometry geometry, int cell, int digit) {
        for (int house : cover(digit)) {
            if (geometry.indexIn(house, cell) >= 0 && !isBeyondBand(geometry, cell)) {
                return true;
            }
        }
        return seesAll(geometry, cell, base) || seesAll(geometry, cell, targetCells());
    }

    /** Returns how many lines the band has. */
    int bandDepth(Geometry geometry) {
        return crossesRows(geometry) ? geometry.boxHeight() : geometry.boxWidth();
    }

    boolean isInBand(Geometry geometry, int cell) {
        int depth = bandDepth(geometry);
        return crossesRows(geometry)
                ? geometry.row(cell) / depth == geometry.row(base.get(0)) / depth
                : geometry.column(cell) / depth == geometry.column(base.get(0)) / depth;
    }

    private boolean crossesRows(Geometry geometry) {
        return crossLines.get(0) >= geometry.size();
    }

    /** Returns whether the cell is on a cross line and outside the band. */
    private boolean isBeyondBand(Geometry geometry, int cell) {
        int line = crossesRows(geometry) ? geometry.size() + geometry.column(cell) : geometry.row(cell);
        return crossLines.contains(line) && !isInBand(geometry, cell);
    }

    static boolean seesAll(Geometry geometry, int cell, List<Integer> others) {
        for (int other : others) {
            if (!geometry.sees(cell, other)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the digit of a filled cell, or the candidates of an empty one. */
    static int possible(Board board, int cell) {
        return board.value(cell) == 0 ? board.candidates(cell) : Digits.of(board.value(cell));
    }
}
