package org.whydoku.search.learning;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Chooses decisions: a cell that recent conflicts have touched and that has few digits left, and its last digit. */
final class Branching {
    private static final double DECAY = 0.95;
    private static final double RESCALE_AT = 1e100;

    private final Truths truths;
    private final int[] left;
    private final double[] cellActivity;
    private final double[] choiceActivity;
    private final int[] preferred;
    private @Nullable SplittableRandom random;
    private double increment;

    Branching(Truths truths, int[] left) {
        this.truths = truths;
        this.left = left;
        cellActivity = new double[truths.cellCount];
        choiceActivity = new double[truths.choiceCount];
        preferred = new int[truths.cellCount];
    }

    /** Forgets the last search. Each cell will try its wanted digits first, by chance if there is a source of it. */
    void reset(int @Nullable [] wanted, @Nullable SplittableRandom chance) {
        if (increment != 1) {
            Arrays.fill(cellActivity, 1e-3);
            Arrays.fill(choiceActivity, 0);
            increment = 1;
        }
        if (wanted == null) {
            Arrays.fill(preferred, 0);
        } else {
            System.arraycopy(wanted, 0, preferred, 0, preferred.length);
        }
        random = chance;
    }

    void bump(int choice) {
        cellActivity[truths.cellOf(choice)] += increment;
        choiceActivity[choice] += increment;
    }

    /** Makes later conflicts count for more, and has each filled cell prefer its present digit. */
    void afterConflict() {
        for (int cell = 0; cell < preferred.length; cell++) {
            int digits = left[cell];
            preferred[cell] = (digits & (digits - 1)) == 0 ? digits : preferred[cell];
        }
        increment /= DECAY;
        if (increment > RESCALE_AT) {
            rescale(cellActivity);
            rescale(choiceActivity);
            increment /= RESCALE_AT;
        }
    }

    /** Returns the choice to place next, or -1 if every cell is filled. */
    int next() {
        int best = -1;
        double bestActivity = -1;
        int bestCount = 1;
        for (int cell = 0; cell < cellActivity.length; cell++) {
            int count = Integer.bitCount(left[cell]);
            if (count > 1 && cellActivity[cell] * bestCount > bestActivity * count) {
                best = cell;
                bestActivity = cellActivity[cell];
                bestCount = count;
            }
        }
        return best < 0 ? -1 : choose(best);
    }

    private int choose(int cell) {
        int digits = (left[cell] & preferred[cell]) == 0 ? left[cell] : left[cell] & preferred[cell];
        if (random != null) {
            for (int skip = random.nextInt(Integer.bitCount(digits)); skip > 0; skip--) {
                digits &= digits - 1;
            }
            digits &= -digits;
        }
        int best = -1;
        for (; digits != 0; digits &= digits - 1) {
            int choice = cell * truths.size + Integer.numberOfTrailingZeros(digits);
            if (best < 0 || choiceActivity[choice] > choiceActivity[best]) {
                best = choice;
            }
        }
        return best;
    }

    private static void rescale(double[] activity) {
        for (int index = 0; index < activity.length; index++) {
            activity[index] /= RESCALE_AT;
        }
    }
}
