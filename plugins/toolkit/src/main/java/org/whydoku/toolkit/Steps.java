package org.whydoku.toolkit;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.StepBuilder;

/** Says the same thing of each cell of a set, or of each digit of a mask, to a step. Each method returns the step. */
public final class Steps {
    private Steps() {}

    /** Removes a digit from the cells that have it. */
    public static StepBuilder eliminate(StepBuilder step, CellSet cells, int digit) {
        return eliminateAll(step, cells, Digits.of(digit));
    }

    /** Removes a set of digits from the cells that have them. */
    public static StepBuilder eliminateAll(StepBuilder step, CellSet cells, int digits) {
        for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            step.eliminateAll(cell, digits);
        }
        return step;
    }

    /** Marks a set of digits in each of the cells. */
    public static StepBuilder markCandidates(StepBuilder step, String role, CellSet cells, int digits) {
        for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            step.markCandidates(role, cell, digits);
        }
        return step;
    }

    /** Cites that each of the digits needs a place in the house. */
    public static StepBuilder houseTruths(StepBuilder step, String role, int house, int digits) {
        for (int digit : Bits.digits(digits)) {
            step.houseTruth(role, house, digit);
        }
        return step;
    }

    /** Cites that the house has room for each of the digits only once. */
    public static StepBuilder houseLinks(StepBuilder step, String role, int house, int digits) {
        for (int digit : Bits.digits(digits)) {
            step.houseLink(role, house, digit);
        }
        return step;
    }
}
