package org.whydoku.search.band;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Kernel;

/** Counts the solutions of a classic 9x9 grid by depth-first search over bitboards. One instance serves one thread. */
public final class BandKernel implements Kernel {
    private static final int CELLS = 81;
    private static final int CHECK_EVERY = 1 << 12;

    private final Cancellation cancellation;
    private final BandGrid[] stack = new BandGrid[CELLS + 1];
    private final BranchChoice choice = new BranchChoice();
    private final BandGrid first = new BandGrid();
    private final int[] filled = new int[CELLS];
    private long found;
    private long limit;
    private long branches;
    private long patience;
    private long deadEndsLeft;

    public BandKernel(Cancellation cancellation) {
        this.cancellation = cancellation;
        stack[0] = new BandGrid();
    }

    /** Does what {@link #count(int[], long, long)} does for a position's candidates. */
    public long count(Position position, long limit, long patience) {
        BandGrid root = stack[0];
        root.clear();
        // Listing the filled cells first needs no branch that the processor would have to guess.
        int count = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            filled[count] = cell;
            count += -position.value(cell) >>> 31;
        }
        for (int index = 0; index < count; index++) {
            root.place(filled[index], position.value(filled[index]) - 1);
        }
        boolean restricted = position.isSukaku() || position.hasRemovals();
        for (int cell = 0; restricted && cell < CELLS; cell++) {
            if (position.value(cell) == 0) {
                restrict(root, cell, position.candidates(cell));
            }
        }
        return search(limit, patience);
    }

    /**
     * Returns the number of solutions up to the limit, or {@link SolutionCounter#UNKNOWN} after more than
     * {@code patience} dead ends in a row.
     */
    public long count(int[] candidates, long limit, long patience) {
        BandGrid root = stack[0];
        root.clear();
        for (int cell = 0; cell < CELLS; cell++) {
            int digits = candidates[cell] & 511;
            if (digits != 511) {
                if (Digits.count(digits) == 1) {
                    root.place(cell, Digits.first(digits) - 1);
                } else {
                    restrict(root, cell, digits);
                }
            }
        }
        return search(limit, patience);
    }

    @Override
    public int[] solution() {
        int[] digits = new int[CELLS];
        first.write(digits);
        return digits;
    }

    @Override
    public long branches() {
        return branches;
    }

    private static void restrict(BandGrid grid, int cell, int digits) {
        for (int rest = 511 & ~digits; rest != 0; rest &= rest - 1) {
            grid.remove(cell, Integer.numberOfTrailingZeros(rest));
        }
    }

    private long search(long limit, long patience) {
        this.limit = limit;
        this.patience = patience;
        deadEndsLeft = patience;
        found = 0;
        branches = 0;
        if (stack[0].settleAll()) {
            descend(0);
        }
        return deadEndsLeft < 0 ? SolutionCounter.UNKNOWN : found;
    }

    /** Searches below a settled grid, and returns whether to go on. */
    private boolean descend(int depth) {
        BandGrid grid = stack[depth];
        if (grid.isFull()) {
            if (found == 0) {
                first.copy(grid);
            }
            deadEndsLeft = patience;
            return ++found < limit;
        }
        BandGrid next = stack[depth + 1];
        if (next == null) {
            next = new BandGrid();
            stack[depth + 1] = next;
        }
        int cell = choice.cell(grid);
        for (int rest = grid.candidates(cell); rest != 0; rest &= rest - 1) {
            if ((++branches & (CHECK_EVERY - 1)) == 0) {
                cancellation.check();
            }
            // The last option needs no copy, since nothing comes back to this grid.
            int branch = (rest & (rest - 1)) == 0 ? depth : depth + 1;
            if (branch > depth) {
                next.copy(grid);
            }
            boolean consistent = stack[branch].settleWith(cell, Integer.numberOfTrailingZeros(rest));
            if (consistent ? !descend(branch) : --deadEndsLeft < 0) {
                return false;
            }
        }
        return true;
    }
}
