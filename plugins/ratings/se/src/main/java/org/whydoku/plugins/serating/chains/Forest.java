package org.whydoku.plugins.serating.chains;

import java.util.Arrays;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Marks;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Shape;

/** The branches of one search. Each is grown when it is first needed, and then serves every step that uses its start. */
final class Forest {
    final Implications implications = new Implications();

    private final Meter meter;
    private final Branch branch;
    private final Marks grown;
    private final int words;
    private final long[] shared;

    // By start node.
    private final int[] firstEntry;
    private final int[] endEntry;
    private final int[] clashEntry;
    private final int[] firstWord;

    private long[] reached = new long[0];
    private int wordCount;
    private int mostCost;

    Forest(Shape shape, Meter meter, BranchRules rules) {
        this.meter = meter;
        branch = new Branch(shape, implications, rules);
        int nodeCount = 2 * shape.candidateCount;
        grown = new Marks(nodeCount);
        firstEntry = new int[nodeCount];
        endEntry = new int[nodeCount];
        clashEntry = new int[nodeCount];
        firstWord = new int[nodeCount];
        words = branch.reached.length;
        shared = new long[words];
    }

    void clear() {
        implications.clear();
        grown.clear();
        wordCount = 0;
        mostCost = Integer.MAX_VALUE;
    }

    /** Lets the branches that are still to be grown leave out nodes that cost more than this. */
    void limitCost(int most) {
        mostCost = most;
    }

    void grow(Grid grid, int start) {
        if (!grown.add(start)) {
            return;
        }
        firstEntry[start] = implications.size;
        clashEntry[start] = branch.grow(grid, start, mostCost);
        endEntry[start] = implications.size - (clashEntry[start] == Branch.NO_CLASH ? 0 : 1);
        if (reached.length - wordCount < words) {
            reached = Arrays.copyOf(reached, 2 * (wordCount + words));
        }
        System.arraycopy(branch.reached, 0, reached, wordCount, words);
        firstWord[start] = wordCount;
        wordCount += words;
        meter.spend(words + 4 * (implications.size - firstEntry[start]));
    }

    int first(int start) {
        return firstEntry[start];
    }

    /** Returns the entry after a branch's results. If it has a {@link #clash}, this is that entry's opposite. */
    int end(int start) {
        return endEntry[start];
    }

    /** Returns the entry that a branch contradicted, or {@link Branch#NO_CLASH}. */
    int clash(int start) {
        return clashEntry[start];
    }

    /** Returns the entry of a node in a branch that has reached it. */
    int entry(int start, int node) {
        int entry = firstEntry[start];
        while (implications.nodes[entry] != node) {
            entry++;
        }
        return entry;
    }

    /** Works out the nodes that all these branches reach, growing no more of them than it takes to see that none is. */
    boolean intersect(Grid grid, IntList starts) {
        Arrays.fill(shared, -1L);
        for (int index = 0; index < starts.size(); index++) {
            grow(grid, starts.get(index));
            int offset = firstWord[starts.get(index)];
            long any = 0;
            for (int word = 0; word < words; word++) {
                shared[word] &= reached[offset + word];
                any |= shared[word];
            }
            if (any == 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the last {@link #intersect} found the node in every branch. */
    boolean isShared(int node) {
        return (shared[node >> 6] & 1L << node) != 0;
    }
}
