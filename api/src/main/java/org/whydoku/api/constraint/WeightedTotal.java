package org.whydoku.api.constraint;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The automaton of an equation. Its state is the sum so far. */
final class WeightedTotal implements Automaton {
    static final int MAX_WEIGHT = 10_000;

    private final int[] weights;
    private final int total;
    private final int[] leastFrom;
    private final int[] mostFrom;

    WeightedTotal(int size, int[] weights, int total) {
        this.weights = weights;
        this.total = total;
        leastFrom = new int[weights.length + 1];
        mostFrom = new int[weights.length + 1];
        for (int index = weights.length - 1; index >= 0; index--) {
            int weight = weights[index];
            if (Math.abs((long) weight) > MAX_WEIGHT) {
                throw new IllegalArgumentException("counts a cell more than " + MAX_WEIGHT + " times");
            }
            leastFrom[index] = leastFrom[index + 1] + Math.min(weight, weight * size);
            mostFrom[index] = mostFrom[index + 1] + Math.max(weight, weight * size);
        }
    }

    @Override
    public long next(long state, int index, int digit) {
        long sum = state + (long) weights[index] * digit;
        return sum + leastFrom[index + 1] <= total && total <= sum + mostFrom[index + 1] ? sum : REJECT;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WeightedTotal that && total == that.total && Arrays.equals(weights, that.weights);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(weights) * 31 + total;
    }
}
