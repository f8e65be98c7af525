package org.whydoku.search;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/** Seeded grids for the tests. */
public final class Grids {
    /** "AI Escargot", by Arto Inkala. */
    public static final String ESCARGOT =
            "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

    private Grids() {}

    public static Counter counter() {
        return new Counter(new Cancellation());
    }

    public static Geometry withRules(int size, String... rules) {
        return Geometry.builder(size).rules(List.of(rules)).build();
    }

    public static int[] empty(Geometry geometry) {
        int[] candidates = new int[geometry.cellCount()];
        Arrays.fill(candidates, Digits.all(geometry.size()));
        return candidates;
    }

    public static int[] full(Geometry geometry, long seed) {
        Counter counter = counter();
        counter.sample(geometry, empty(geometry), seed, Long.MAX_VALUE);
        return counter.solution();
    }

    /** Keeps a share of a full grid's digits. */
    public static Position puzzle(Geometry geometry, double share, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int[] digits = full(geometry, seed);
        Position.Builder builder = Position.builder(geometry);
        for (int cell = 0; cell < digits.length; cell++) {
            builder.given(cell, random.nextDouble() < share ? digits[cell] : 0);
        }
        return builder.build();
    }

    /** Rules out some candidates of a puzzle, true ones among them. */
    public static Position thinned(Position puzzle, int removals, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Geometry geometry = puzzle.geometry();
        Position.Builder builder = puzzle.toBuilder();
        for (int done = 0; done < removals; done++) {
            builder.restrict(random.nextInt(geometry.cellCount()), ~Digits.of(1 + random.nextInt(geometry.size())));
        }
        return builder.build();
    }

    public static boolean solves(Position position, int[] digits) {
        for (int cell = 0; cell < digits.length; cell++) {
            int digit = digits[cell];
            if (!Digits.has(position.candidates(cell), digit)
                    || Arrays.stream(position.geometry().peers(cell)).anyMatch(peer -> digits[peer] == digit)) {
                return false;
            }
        }
        return true;
    }
}
