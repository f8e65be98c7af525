package org.whydoku.checker;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;

/**
 * Uniqueness: shows that a solution of the state would have a twin that differs only in some cells. The twin has to be
 * allowed by the clues, not by the candidates, since the puzzle as set is what has one solution.
 */
final class SwapRule {
    private final Hypothesis state;
    private final Geometry geometry;
    private final int[] clues;
    private final Allowance allowance;
    private final int[] cells;
    private final int[] indexOf;

    SwapRule(Hypothesis state, int[] clues, Allowance allowance, int[] cells) {
        this.state = state;
        this.geometry = state.geometry;
        this.clues = clues;
        this.allowance = allowance;
        this.cells = cells;
        indexOf = new int[geometry.cellCount()];
        Arrays.fill(indexOf, -1);
        if (cells.length == 0) {
            throw Rejection.invalid("it swaps no cells");
        }
        for (int index = 0; index < cells.length; index++) {
            if (cells[index] < 0 || cells[index] >= indexOf.length || indexOf[cells[index]] >= 0) {
                throw Rejection.invalid("it swaps a cell twice, or one that is not on the grid");
            }
            indexOf[cells[index]] = index;
        }
        allowance.spend(cells.length);
    }

    void refuteEveryFilling(int[] furtherTruths) {
        int[] truths = Arrays.copyOf(furtherTruths, furtherTruths.length + cells.length);
        for (int index = 0; index < cells.length; index++) {
            truths[furtherTruths.length + index] = Truth.ofCell(cells[index]);
        }
        if (!CasesRule.exhaust(state, allowance, truths, () -> false, this::hasTwin)) {
            throw Rejection.invalid("its cells can be filled in a way that has no twin");
        }
    }

    /**
     * In each house, the cells and digits form cycles. A solution is one of a cycle's two matchings, so that giving
     * every cell its other digit gives the other.
     */
    void refutePairs(int[] pairs) {
        if (pairs.length != cells.length) {
            throw Rejection.invalid("it needs one pair of digits for each cell");
        }
        for (int index = 0; index < cells.length; index++) {
            int cell = cells[index];
            int pair = pairs[index];
            if (Digits.count(pair) != 2 || (pair & ~clues[cell]) != 0 || (state.digits(cell) & ~pair) != 0) {
                throw Rejection.invalid(geometry.cellName(cell) + " is not confined to a pair that the clues allow");
            }
            for (int peer : geometry.peers(cell)) {
                int peerDigits = indexOf[peer] < 0 ? state.digits(peer) : pairs[indexOf[peer]];
                boolean flipsAlong = indexOf[peer] >= 0 && peerDigits == pair;
                if (geometry.commonHouse(cell, peer) < 0 && (peerDigits & pair) != 0 && !flipsAlong) {
                    throw Rejection.invalid(
                            geometry.cellName(peer) + " may forbid the swap in " + geometry.cellName(cell));
                }
            }
        }
        for (int house = 0; house < geometry.houseCount(); house++) {
            requireNoneOrTwo(house, pairs);
        }
    }

    private void requireNoneOrTwo(int house, int[] pairs) {
        int once = 0;
        int twice = 0;
        int more = 0;
        for (int place = 0; place < geometry.size(); place++) {
            int index = indexOf[geometry.cellAt(house, place)];
            int pair = index < 0 ? 0 : pairs[index];
            more |= twice & pair;
            twice |= once & pair;
            once |= pair;
        }
        if (once != twice || more != 0) {
            throw Rejection.invalid("the swap would change the digits in " + geometry.house(house));
        }
    }

    /** Called when each of the cells has one digit left. */
    private boolean hasTwin() {
        int[] inHouse = new int[geometry.houseCount()];
        for (int cell : cells) {
            for (int house : geometry.housesOf(cell)) {
                inHouse[house] |= state.digits(cell);
            }
        }
        int[] options = new int[cells.length];
        for (int index = 0; index < cells.length; index++) {
            int cell = cells[index];
            options[index] = clues[cell];
            for (int house : geometry.housesOf(cell)) {
                options[index] &= inHouse[house];
            }
            for (int peer : geometry.peers(cell)) {
                if (indexOf[peer] < 0 && geometry.commonHouse(cell, peer) < 0) {
                    options[index] &= ~state.digits(peer);
                }
            }
        }
        return extendTwin(options, new int[cells.length], 0, false);
    }

    private boolean extendTwin(int[] options, int[] twin, int index, boolean differs) {
        if (index == cells.length) {
            return differs;
        }
        int free = options[index];
        for (int earlier = 0; earlier < index; earlier++) {
            if (geometry.sees(cells[earlier], cells[index])) {
                free &= ~twin[earlier];
            }
        }
        for (; free != 0; free &= free - 1) {
            allowance.choose();
            twin[index] = Integer.lowestOneBit(free);
            if (extendTwin(options, twin, index + 1, differs || twin[index] != state.digits(cells[index]))) {
                return true;
            }
        }
        return false;
    }
}
