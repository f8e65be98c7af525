package org.whydoku.plugins.serating.chains;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.Meter;

/**
 * A stage used inside chains, with a memory of the grids it has searched. Different starts stall on the same grid, and
 * so does one start before and after a step that its branch had made anyway.
 */
final class InnerSteps {
    private static final int STEPS_PER_GENERATION = 60_000;
    private static final int STEPS_PER_KEY = 2;

    private final ChainSearch stage;
    private final Meter meter;
    private final boolean remembers;
    private Map<Key, Deduction[]> recent = new HashMap<>();
    private Map<Key, Deduction[]> older = new HashMap<>();
    private int recentSteps;

    InnerSteps(ChainSearch stage, Meter meter, boolean remembers) {
        this.meter = meter;
        this.stage = stage;
        this.remembers = remembers;
    }

    Deduction[] of(Grid grid) {
        // Under a work limit, a memory would let one puzzle's result depend on the puzzles before it.
        if (!remembers || meter.isLimited()) {
            return stage.search(grid, true);
        }
        Key key = new Key(grid);
        Deduction[] steps = recent.get(key);
        if (steps == null) {
            steps = older.remove(key);
            if (steps == null) {
                steps = stage.search(grid, true);
            }
            remember(key, steps);
        }
        return steps;
    }

    private void remember(Key key, Deduction[] steps) {
        if (recentSteps > STEPS_PER_GENERATION) {
            older = recent;
            recent = new HashMap<>();
            recentSteps = 0;
        }
        recent.put(key, steps);
        recentSteps += STEPS_PER_KEY + steps.length;
    }

    /** The candidates of a grid, packed. */
    private static final class Key {
        private final long[] words;
        private final int hash;

        Key(Grid grid) {
            int cellsPerWord = Long.SIZE / grid.shape.size;
            words = new long[(grid.shape.cellCount + cellsPerWord - 1) / cellsPerWord];
            long mixed = 0;
            for (int word = 0, cell = 0; word < words.length; word++) {
                for (int end = Math.min(cell + cellsPerWord, grid.shape.cellCount); cell < end; cell++) {
                    words[word] = words[word] << grid.shape.size | grid.masks[cell];
                }
                mixed = Node.hash(mixed + words[word]);
            }
            hash = (int) mixed;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && Arrays.equals(words, key.words);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
