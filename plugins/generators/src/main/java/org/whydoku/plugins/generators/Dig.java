package org.whydoku.plugins.generators;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.whydoku.api.generate.Symmetry;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;

/** The removal of clues from one full grid. Clues go by orbits: the cells that a symmetry ties together. */
final class Dig {
    private static final int LARGEST_SMALL_SIZE = 9;
    private static final long SMALL_PATIENCE = 5000;
    // A large grid dug to the end is beyond people, and takes a machine minutes. It stops where search gets laborious.
    private static final long LARGE_PATIENCE = 10;

    private final FullGrid grid;
    private final Draft draft;
    private final List<int[]> removed = new ArrayList<>();

    Dig(FullGrid grid, SolutionCounter counter) {
        this.grid = grid;
        draft = new Draft(grid.geometry(), counter);
        for (int cell = 0; cell < grid.geometry().cellCount(); cell++) {
            draft.give(cell, grid.digit(cell));
        }
    }

    /** Tries each orbit once, in random order. An orbit that is needed stays needed as others go. */
    void removeAllPossible(Symmetry symmetry, boolean toTheEnd, RandomGenerator random) {
        for (int[] orbit : shuffledOrbits(grid.geometry(), symmetry, random)) {
            for (int cell : orbit) {
                draft.empty(cell);
            }
            if (areNakedSingles(orbit) || isStillProper(orbit, toTheEnd)) {
                removed.add(orbit);
            } else {
                for (int cell : orbit) {
                    draft.give(cell, grid.digit(cell));
                }
            }
        }
    }

    int removals() {
        return removed.size();
    }

    /** Returns the puzzle with the latest removals undone. */
    Position puzzle(int restored) {
        Position.Builder builder = draft.toPosition().toBuilder();
        for (int[] orbit : removed.subList(removed.size() - restored, removed.size())) {
            for (int cell : orbit) {
                builder.given(cell, grid.digit(cell));
            }
        }
        return builder.build();
    }

    private boolean areNakedSingles(int[] cells) {
        for (int cell : cells) {
            if (Digits.count(draft.free(cell)) > 1) {
                return false;
            }
        }
        return true;
    }

    private boolean isStillProper(int[] orbit, boolean toTheEnd) {
        if (!toTheEnd) {
            return draft.count(2, grid.geometry().size() > LARGEST_SMALL_SIZE ? LARGE_PATIENCE : SMALL_PATIENCE) == 1;
        }
        // A second solution must differ in the emptied cells, and looking only for that is far quicker than counting.
        for (int cell : orbit) {
            if (!draft.forces(cell, grid.digit(cell), Long.MAX_VALUE)) {
                return false;
            }
        }
        return true;
    }

    private static List<int[]> shuffledOrbits(Geometry geometry, Symmetry symmetry, RandomGenerator random) {
        List<int[]> orbits = new ArrayList<>(geometry.cellCount());
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int[] orbit = symmetry.orbit(geometry, cell);
            if (orbit[0] == cell) {
                orbits.add(orbit);
                int last = orbits.size() - 1;
                orbits.set(last, orbits.set(random.nextInt(last + 1), orbit));
            }
        }
        return orbits;
    }
}
