package org.whydoku.search;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;
import org.whydoku.search.band.BandKernel;
import org.whydoku.search.learning.LearningKernel;
import org.whydoku.search.rules.RuleSet;

/** Counts solutions with the kernel that suits the grid. One instance serves one thread. */
public final class Counter implements SolutionCounter {
    // Far above what the hardest proper puzzles take. Beyond it lies a hidden contradiction, which learning finds fast.
    private static final long BAND_PATIENCE = 20_000;
    // Most puzzles with constraints are done in fewer dead ends, and sooner than what their rules imply is worked out.
    private static final long LIGHT_PATIENCE = 30;

    private final Cancellation cancellation;
    private final DigitSwap swap = new DigitSwap();
    private @Nullable BandKernel band;
    private @Nullable LearningKernel light;
    private @Nullable LearningKernel learning;
    private @Nullable Kernel solved;
    private long work;

    public Counter(Cancellation cancellation) {
        this.cancellation = cancellation;
    }

    /** Returns the candidates of each cell of a position. */
    public static int[] candidatesOf(Position position) {
        int[] candidates = new int[position.geometry().cellCount()];
        for (int cell = 0; cell < candidates.length; cell++) {
            candidates[cell] = position.candidates(cell);
        }
        return candidates;
    }

    /** Returns a position with the digits of a {@link #solution} placed. */
    public static Position filled(Position position, int[] digits) {
        Position.Builder builder = position.toBuilder();
        for (int cell = 0; cell < digits.length; cell++) {
            builder.place(cell, digits[cell]);
        }
        return builder.build();
    }

    @Override
    public long count(Position position, long limit) {
        begin(limit);
        if (position.geometry().isClassic()) {
            BandKernel kernel = band();
            long found = ended(kernel, kernel.count(position, limit, BAND_PATIENCE));
            if (found != UNKNOWN) {
                return found;
            }
        }
        if (position.geometry().diagramCount() > 0) {
            LearningKernel kernel = light(position.geometry());
            long found = ended(kernel, kernel.count(candidatesOf(position), limit, LIGHT_PATIENCE));
            if (found != UNKNOWN) {
                return found;
            }
        }
        LearningKernel kernel = learning(position.geometry());
        return ended(kernel, kernel.count(candidatesOf(position), limit, Long.MAX_VALUE));
    }

    @Override
    public long count(Geometry geometry, int[] candidates, long limit) {
        return count(geometry, candidates, limit, Long.MAX_VALUE);
    }

    @Override
    public long count(Geometry geometry, int[] candidates, long limit, long patience) {
        begin(limit);
        requireFit(geometry, candidates);
        if (geometry.isClassic()) {
            BandKernel kernel = band();
            long found = ended(kernel, kernel.count(candidates, limit, Math.min(patience, BAND_PATIENCE)));
            if (found != UNKNOWN || patience <= BAND_PATIENCE) {
                return found;
            }
        }
        LearningKernel kernel = learning(geometry);
        return ended(kernel, kernel.count(candidates, limit, patience));
    }

    @Override
    public boolean isForced(Geometry geometry, int[] candidates, int[] known, int cell) {
        begin(1);
        requireFit(geometry, candidates);
        if (geometry.diagramCount() == 0 && swap.changes(geometry, candidates, known, cell)) {
            return false;
        }
        int[] others = candidates.clone();
        others[cell] = Digits.all(geometry.size()) & ~Digits.of(known[cell]);
        long found = count(geometry, others, 1);
        solved = null;
        return found == 0;
    }

    @Override
    public long sample(Geometry geometry, int[] candidates, long seed, long patience) {
        return sample(geometry, candidates, null, seed, patience);
    }

    @Override
    public int[] solution() {
        if (solved == null) {
            throw new IllegalStateException("the latest search found no solution");
        }
        return solved.solution();
    }

    /**
     * Finds the digits that occur in some solution.
     *
     * @param effort about how many branches the searches may try in all; the outcome depends on nothing else
     */
    public TrueCandidates trueCandidates(Position position, long effort) {
        return TrueCandidates.find(this, position.geometry(), candidatesOf(position), effort);
    }

    /** Returns every solution; or none, if there are more than the limit or the patience runs out. */
    public List<int[]> listAll(Geometry geometry, int[] candidates, int limit, long patience) {
        begin(limit);
        requireFit(geometry, candidates);
        LearningKernel kernel = learning(geometry);
        List<int[]> all = kernel.listAll(candidates, limit, patience);
        ended(kernel, all.size());
        return all;
    }

    /** Returns a measure of the work of all searches so far: one for each search and each branch that it tried. */
    public long work() {
        return work;
    }

    long sample(Geometry geometry, int[] candidates, int @Nullable [] wanted, long seed, long patience) {
        begin(1);
        requireFit(geometry, candidates);
        LearningKernel kernel = learning(geometry);
        return ended(kernel, kernel.sample(candidates, wanted, seed, patience));
    }

    private void begin(long limit) {
        solved = null;
        if (limit < 1) {
            throw new IllegalArgumentException("the limit must be at least 1, not " + limit);
        }
        cancellation.check();
    }

    private long ended(Kernel kernel, long found) {
        solved = found > 0 ? kernel : null;
        work += 1 + kernel.branches();
        return found;
    }

    private static void requireFit(Geometry geometry, int[] candidates) {
        if (candidates.length != geometry.cellCount()) {
            throw new IllegalArgumentException(
                    "expected candidates for " + geometry.cellCount() + " cells, found " + candidates.length);
        }
    }

    private BandKernel band() {
        if (band == null) {
            band = new BandKernel(cancellation);
        }
        return band;
    }

    private LearningKernel light(Geometry geometry) {
        if (light == null || !light.geometry().equals(geometry)) {
            light = new LearningKernel(geometry, RuleSet.given(geometry), cancellation);
        }
        return light;
    }

    private LearningKernel learning(Geometry geometry) {
        if (learning == null || !learning.geometry().equals(geometry)) {
            learning = new LearningKernel(geometry, cancellation);
        }
        return learning;
    }
}
