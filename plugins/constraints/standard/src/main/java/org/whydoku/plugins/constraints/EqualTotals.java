package org.whydoku.plugins.constraints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Automaton;
import org.whydoku.api.constraint.Definition;

/** Says that pieces of a line all have one total. Its state holds that total, and the sum of the current piece. */
record EqualTotals(List<Integer> lastIndexes) implements Automaton {
    private static final int SHIFT = 20;

    static void require(Definition definition, List<int[]> pieces) {
        List<int[]> sorted = new ArrayList<>(pieces);
        sorted.sort((first, second) -> first.length - second.length);
        int[] shortest = sorted.get(0);
        // One diagram says it best, and the equations are there for the rule of 45.
        if (sorted.size() > 2) {
            List<Integer> lastIndexes = new ArrayList<>();
            int length = 0;
            for (int[] piece : sorted) {
                length += piece.length;
                lastIndexes.add(length - 1);
            }
            definition.require(sorted.stream().flatMapToInt(Arrays::stream).toArray(), new EqualTotals(lastIndexes));
        }
        for (int[] piece : sorted.subList(1, sorted.size())) {
            balance(definition, shortest, piece);
        }
    }

    /** Requires that two sets of cells have the same total. */
    static void balance(Definition definition, int[] first, int[] second) {
        int[] cells =
                IntStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
        int[] weights = new int[cells.length];
        Arrays.setAll(weights, index -> index < first.length ? -1 : 1);
        definition.total(cells, weights, 0);
    }

    @Override
    public long next(long state, int index, int digit) {
        long total = state >> SHIFT;
        long sum = state - (total << SHIFT) + digit;
        if (lastIndexes.contains(index)) {
            return total == 0 || sum == total ? sum << SHIFT : REJECT;
        }
        return total == 0 || sum < total ? state + digit : REJECT;
    }
}
