package org.whydoku.plugins.exotic;

import java.util.Collections;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;

/**
 * Two exocets with the same four digits, band and cross lines. A digit of both bases would have one place left in a
 * band of three lines, and that would be a target of both. So without a common target, each digit is in one base.
 */
final class DoubleExocet {
    private static final int DIGITS = 4;
    private static final int BAND_DEPTH = 3;
    /** Next after clearing the targets. */
    private static final int COMPLEXITY = 1;

    private DoubleExocet() {}

    /** Reports what follows if the two are a double exocet, and returns whether to go on. */
    static boolean report(Board board, Findings findings, Exocet first, Exocet second) {
        Geometry geometry = board.geometry();
        if (!isDouble(geometry, first, second)) {
            return true;
        }
        StepBuilder step = findings.step().variant("double").complexity(COMPLEXITY);
        first.cite(step, geometry);
        second.citeCells(step, "second-base", "second-target");
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            for (int digit : Digits.toArray(board.candidates(cell) & first.digits())) {
                if (first.rulesOutIfInBase(geometry, cell, digit) && second.rulesOutIfInBase(geometry, cell, digit)) {
                    step.eliminate(cell, digit);
                }
            }
        }
        return step.report();
    }

    private static boolean isDouble(Geometry geometry, Exocet first, Exocet second) {
        return first.digits() == second.digits()
                && Digits.count(first.digits()) == DIGITS
                && first.crossLines().equals(second.crossLines())
                && first.bandDepth(geometry) == BAND_DEPTH
                && first.isInBand(geometry, second.base().get(0))
                && Collections.disjoint(first.base(), second.base())
                && Collections.disjoint(first.targetCells(), second.targetCells());
    }
}
