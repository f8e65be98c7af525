package org.whydoku.plugins.generators;

import java.util.BitSet;
import java.util.random.RandomGenerator;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;

/**
 * A random walk over the digits on fixed clue cells. It never loses the last solution, takes each step that leaves fewer
 * of them, and now and then one that leaves more, so that it gets out of dead ends.
 */
final class ClueWalk {
    private static final long TOO_MANY = 20_000;
    private static final long PATIENCE = 2000;
    // A step that multiplies the solutions by f is taken with a chance of f to the power of -1 / TEMPERATURE.
    private static final double TEMPERATURE = 0.5;

    private final Draft draft;
    private final int cellCount;
    private final int[] cells;
    private long solutions;

    ClueWalk(FullGrid start, BitSet pattern, SolutionCounter counter) {
        draft = new Draft(start.geometry(), counter);
        cellCount = start.geometry().cellCount();
        cells = pattern.stream().toArray();
        for (int cell : cells) {
            draft.give(cell, start.digit(cell));
        }
        long count = draft.count(TOO_MANY, PATIENCE);
        solutions = count == SolutionCounter.UNKNOWN ? TOO_MANY : count;
    }

    boolean isProper() {
        return solutions == 1;
    }

    Position puzzle() {
        return draft.toBuilder().build();
    }

    /** Tries another digit in one clue cell, and returns whether it was kept. */
    boolean step(RandomGenerator random) {
        int cell = cells[random.nextInt(cells.length)];
        int old = draft.clue(cell);
        int[] others = Digits.toArray(draft.free(cell) & ~Digits.of(old));
        if (others.length == 0) {
            return false;
        }
        // StrictMath gives the same walk on every machine.
        double slack = StrictMath.pow(1 - random.nextDouble(), -TEMPERATURE);
        boolean uncounted = solutions == TOO_MANY;
        int candidatesBefore = uncounted ? candidates() : 0;
        draft.give(cell, others[random.nextInt(others.length)]);
        // While the solutions are too many to count, fewer candidates stand in for fewer solutions.
        boolean promising = !uncounted || candidates() < candidatesBefore + slack;
        long limit = Math.min(TOO_MANY, (long) (solutions * slack) + 1);
        long count = promising ? draft.count(limit, PATIENCE) : 0;
        if (count > 0 && (count < limit || uncounted)) {
            solutions = count;
            return true;
        }
        draft.give(cell, old);
        return false;
    }

    private int candidates() {
        int total = 0;
        for (int cell = 0; cell < cellCount; cell++) {
            total += draft.clue(cell) == 0 ? Digits.count(draft.free(cell)) : 0;
        }
        return total;
    }
}
