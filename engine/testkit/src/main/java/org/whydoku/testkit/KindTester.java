package org.whydoku.testkit;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;

/**
 * Holds a kind of constraint against its rule in plain code, in a unit test:
 *
 * <pre>{@code
 * KindTester.of(new Thermometer()).agreesWith((clue, grid, digits) -> isRising(clue.cells(), digits));
 * }</pre>
 */
public final class KindTester {
    private static final int CLUES_FOR_EACH_GRID = 12;
    private static final int FILLINGS = 6;

    /** A rule, said without an automaton. */
    public interface Rule {
        /** Returns whether a full grid that breaks no house meets the clue. */
        boolean isMet(Clue clue, Geometry grid, int[] digits);
    }

    private final ConstraintKind kind;
    private final RandomClues clues = new RandomClues(1);
    private final Random random = new Random(1);
    private int met;
    private int broken;

    private KindTester(ConstraintKind kind) {
        this.kind = kind;
    }

    public static KindTester of(ConstraintKind kind) {
        return new KindTester(kind);
    }

    /** Compares the two on random clues. Throws an {@link AssertionError} that names the clue and the grid. */
    public void agreesWith(Rule rule) {
        for (int size : new int[] {4, 6, 8, 9}) {
            Geometry grid = Geometry.of(size);
            for (int count = 0; count < (kind.placement() == Placement.GRID ? 1 : CLUES_FOR_EACH_GRID); count++) {
                compare(rule, clues.any(kind, grid), grid);
            }
        }
        if (met == 0 || broken == 0) {
            throw new AssertionError(
                    kind.id() + " was met by " + met + " grids and broken by " + broken + ", which shows nothing");
        }
    }

    /** Compares the two on one clue: on grids that meet it, on near misses, and on any. */
    public void compare(Rule rule, Clue clue, Geometry grid) {
        Geometry constrained;
        try {
            constrained = RandomClues.loaded(List.of(kind)).constrain(grid, List.of(clue));
        } catch (InvalidPuzzleException refused) {
            return;
        }
        for (int count = 0; count < FILLINGS; count++) {
            clues.filling(count % 2 == 0 ? constrained : grid).ifPresent(digits -> {
                for (int swaps = 0; swaps < FILLINGS; swaps++) {
                    compare(rule, clue, constrained, digits);
                    int first = 1 + random.nextInt(grid.size());
                    int second = 1 + random.nextInt(grid.size());
                    Arrays.setAll(
                            digits,
                            cell -> digits[cell] == first ? second : digits[cell] == second ? first : digits[cell]);
                }
            });
        }
    }

    private void compare(Rule rule, Clue clue, Geometry constrained, int[] digits) {
        boolean expected = rule.isMet(clue, constrained.withoutConstraints(), digits);
        if (constrained.meetsConstraints(digits) != expected) {
            throw new AssertionError(
                    "the definition of " + clue + (expected ? " forbids " : " allows ") + Arrays.toString(digits));
        }
        met += expected ? 1 : 0;
        broken += expected ? 0 : 1;
    }
}
