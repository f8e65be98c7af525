package org.whydoku.checker;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Total;

/** Arithmetic: adds up the totals of houses and the equations of constraints, and tries to meet the result. */
final class SumRule {
    private static final int MAX_TERMS = 1000;

    private final Hypothesis state;
    private final Allowance allowance;
    private final long[] weights;
    private final int[] cells;
    private final Set<List<Long>> deadEnds = new HashSet<>();
    private long value;

    SumRule(Hypothesis state, Allowance allowance, Total total) {
        this.state = state;
        this.allowance = allowance;
        Geometry geometry = state.geometry;
        weights = new long[geometry.cellCount()];
        int[] houses = total.houses();
        int[] houseFactors = total.houseFactors();
        int[] diagrams = total.diagrams();
        int[] diagramFactors = total.diagramFactors();
        require(state, total);
        allowance.spend(1L + houses.length + diagrams.length);
        for (int term = 0; term < houses.length; term++) {
            addHouse(houses[term], houseFactors[term]);
        }
        for (int term = 0; term < diagrams.length; term++) {
            addEquation(geometry.diagram(diagrams[term]), diagramFactors[term]);
        }
        cells = IntStream.range(0, weights.length)
                .filter(cell -> weights[cell] != 0)
                .toArray();
    }

    /** Checks that each term exists and has a total, and that its factor is small. */
    static void require(Hypothesis state, Total total) {
        if (total.houses().length + total.diagrams().length > MAX_TERMS) {
            throw Rejection.overBudget("its sum has more than " + MAX_TERMS + " terms");
        }
        if (IntStream.of(total.houses()).anyMatch(house -> house < 0 || house >= state.geometry.houseCount())) {
            throw Rejection.invalid("it adds up a house that is not on the grid");
        }
        if (IntStream.of(total.diagrams())
                .anyMatch(diagram -> !DiagramRule.require(state, diagram).hasEquation())) {
            throw Rejection.invalid("it adds up a constraint that has no equation");
        }
        IntStream factors = IntStream.concat(IntStream.of(total.houseFactors()), IntStream.of(total.diagramFactors()));
        if (factors.anyMatch(factor -> Math.abs((long) factor) > Total.MAX_FACTOR)) {
            throw Rejection.invalid("its sum has a factor above " + Total.MAX_FACTOR);
        }
    }

    /** Returns whether the cells can make the total with live digits, no two peers among them agreeing. */
    boolean canBeMet() {
        int[] digits = new int[cells.length];
        int open = 0;
        for (int index = 0; index < cells.length; index++) {
            digits[index] = state.digits(cells[index]);
            open += Digits.count(digits[index]) > 1 ? 1 : 0;
        }
        // Peers differ, so adding up every row would prove any true statement by brute force.
        if (open > Proof.MAX_CASE_TRUTHS) {
            throw Rejection.overBudget("its sum has " + open + " open cells; the limit is " + Proof.MAX_CASE_TRUTHS);
        }
        return canMake(value, 0, digits);
    }

    private boolean canMake(long rest, int index, int[] digits) {
        List<Long> situation = new ArrayList<>(List.of(rest));
        long least = 0;
        long most = 0;
        for (int later = index; later < cells.length; later++) {
            if (digits[later] == 0) {
                return false;
            }
            long low = weights[cells[later]] * Digits.first(digits[later]);
            long high = weights[cells[later]] * Digits.first(Integer.highestOneBit(digits[later]));
            least += Math.min(low, high);
            most += Math.max(low, high);
            situation.add((long) digits[later]);
        }
        if (rest < least || rest > most || deadEnds.contains(situation)) {
            return false;
        }
        if (index == cells.length) {
            return true;
        }
        for (int digit : Digits.toArray(digits[index])) {
            allowance.choose();
            allowance.spend(cells.length / 8);
            int[] left = digits.clone();
            for (int later = index + 1; later < cells.length; later++) {
                left[later] &= state.geometry.sees(cells[index], cells[later]) ? ~Digits.of(digit) : -1;
            }
            if (canMake(rest - weights[cells[index]] * digit, index + 1, left)) {
                return true;
            }
        }
        deadEnds.add(situation);
        return false;
    }

    private void addHouse(int house, long factor) {
        for (int digit = 1; digit <= state.geometry.size(); digit++) {
            weights[state.geometry.cellAt(house, digit - 1)] += factor;
            value += factor * digit;
        }
    }

    private void addEquation(Diagram diagram, long factor) {
        for (int layer = 0; layer < diagram.length(); layer++) {
            weights[diagram.cell(layer)] += factor * diagram.weight(layer);
        }
        value += factor * diagram.total();
    }
}
