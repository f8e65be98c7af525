package org.whydoku.plugins.serating.chains;

import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Shape;

/** A chain step, reduced to what the rating needs of it. It depends on the candidates alone, so it can be kept. */
final class Deduction implements Comparable<Deduction> {
    static final int NO_NODE = -1;
    private static final int QUEUE_BUCKETS = 16;

    final ChainKind kind;
    final long rank;
    /** The truth that the step branches on, or the node that it starts from. */
    final int source;
    /** The node that the step concludes; {@link #NO_NODE} for a cycle. */
    final int target;
    /** The candidates that go, in the order in which an outer chain queues them. */
    final int[] removals;
    /** The truths whose missing candidates count as the step's parents in an outer chain. */
    final int[] truths;
    /** Equal for steps that are made of the same nodes. */
    final long identity;
    /** Present only if the search was asked for proofs. */
    @Nullable
    Evidence evidence;

    Deduction(ChainKind kind, long rank, int source, int target, int[] removals, int[] truths, long identity) {
        this.kind = kind;
        this.rank = rank;
        this.source = source;
        this.target = target;
        this.removals = removals;
        this.truths = truths;
        this.identity = identity;
    }

    /** Returns what concluding a node removes from its own cell. */
    static int[] removalsOf(Grid grid, int target) {
        int candidate = Node.candidate(target);
        return Node.isOn(target)
                ? grid.candidatesOf(grid.shape.cell(candidate), ~(1 << grid.shape.digit(candidate)))
                : new int[] {candidate};
    }

    /** Sorts one step's removals as the scale queues them: by cell number modulo 16. */
    static void sortForQueue(Shape shape, IntList removals) {
        for (int index = 0; index < removals.size(); index++) {
            int candidate = removals.get(index);
            removals.set(index, (shape.cell(candidate) % QUEUE_BUCKETS) << Character.SIZE | candidate);
        }
        removals.sortDistinct();
        for (int index = 0; index < removals.size(); index++) {
            removals.set(index, removals.get(index) & Character.MAX_VALUE);
        }
    }

    int complexity() {
        return ChainKind.complexityOf(rank);
    }

    int value() {
        return ChainKind.valueOf(rank);
    }

    @Override
    public int compareTo(Deduction other) {
        return Long.compare(rank, other.rank);
    }
}
