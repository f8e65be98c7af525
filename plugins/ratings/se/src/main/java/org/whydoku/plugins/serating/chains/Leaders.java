package org.whydoku.plugins.serating.chains;

import org.whydoku.plugins.serating.grid.Marks;
import org.whydoku.plugins.serating.grid.Shape;

/** The best step so far: one in all, or one for each node that can be concluded. */
final class Leaders {
    private final Marks contested;
    private final int[] indexOf;
    private final ChainKind[] kinds;
    private final long[] ranks;
    private final int[] sources;
    private final int[] targets;
    private boolean forEachTarget;
    private int count;

    Leaders(Shape shape) {
        int nodeCount = 2 * shape.candidateCount;
        contested = new Marks(nodeCount);
        indexOf = new int[nodeCount];
        kinds = new ChainKind[nodeCount];
        ranks = new long[nodeCount];
        sources = new int[nodeCount];
        targets = new int[nodeCount];
    }

    void start(boolean oneForEachTarget) {
        forEachTarget = oneForEachTarget;
        contested.clear();
        count = 0;
    }

    /** Returns the highest complexity with which a step to this target could still lead. */
    int complexityToBeat(int target) {
        int race = forEachTarget ? target : 0;
        return contested.has(race) ? ChainKind.complexityOf(ranks[indexOf[race]]) : Integer.MAX_VALUE;
    }

    /** Returns the highest complexity with which a step to any target could still lead. */
    int highestUsefulComplexity() {
        return forEachTarget ? Integer.MAX_VALUE : complexityToBeat(0);
    }

    void offer(ChainKind kind, long rank, int source, int target) {
        int race = forEachTarget ? target : 0;
        if (contested.add(race)) {
            indexOf[race] = count++;
        } else if (rank >= ranks[indexOf[race]]) {
            return;
        }
        int index = indexOf[race];
        kinds[index] = kind;
        ranks[index] = rank;
        sources[index] = source;
        targets[index] = target;
    }

    int count() {
        return count;
    }

    ChainKind kind(int index) {
        return kinds[index];
    }

    long rank(int index) {
        return ranks[index];
    }

    int source(int index) {
        return sources[index];
    }

    int target(int index) {
        return targets[index];
    }
}
