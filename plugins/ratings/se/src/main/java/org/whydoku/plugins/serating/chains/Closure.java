package org.whydoku.plugins.serating.chains;

import java.util.Arrays;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Shape;

/**
 * For each start of a {@link LinkGraph}, all that it turns off in the end, as a row of bits. It keeps no paths, and so
 * tells cheaply which starts are worth following. Candidates that are known to be true have no bit.
 */
final class Closure {
    private static final int ARCS_PER_UNIT = 8;

    private final Shape shape;
    private final LinkGraph graph;
    private final int[] bitOf;
    /** The first word of every candidate's row, then the second of each, and so on. */
    private long[][] columns = {};

    private int words;

    Closure(Shape shape, LinkGraph graph) {
        this.shape = shape;
        this.graph = graph;
        bitOf = new int[shape.candidateCount];
    }

    /** Reads the graph, which must have been built on this grid. Returns the work done. */
    int build(Grid grid) {
        int bits = 0;
        words = 0;
        for (int index = 0; index < graph.starts.size(); index++) {
            int start = graph.starts.get(index);
            if (grid.mayBeRemoved(start)) {
                if (bits % Long.SIZE == 0) {
                    addColumn();
                }
                bitOf[start] = bits++;
                addToRivals(grid, start);
            }
        }
        int passes = 0;
        for (int word = 0; word < words; word++) {
            do {
                passes++;
            } while (followArcs(columns[word], passes % 2 == 0));
        }
        return passes * (graph.arcCount / ARCS_PER_UNIT);
    }

    /** Returns whether a start that may be removed turns itself off. */
    boolean refutes(int start) {
        return (columns[bitOf[start] / Long.SIZE][start] & 1L << bitOf[start]) != 0;
    }

    /** Returns whether some candidate is turned off by each of these on nodes. */
    boolean agree(IntList onNodes) {
        long any = 0;
        for (int word = 0; word < words; word++) {
            long shared = -1L;
            for (int index = 0; index < onNodes.size(); index++) {
                shared &= columns[word][Node.candidate(onNodes.get(index))];
            }
            any |= shared;
        }
        return any != 0;
    }

    /** Returns whether some candidate is turned off by both ends of one of the start's strong links. */
    boolean agreesWithPartner(int start) {
        long any = 0;
        for (int link = graph.firstLink[start]; link < graph.endLink[start]; link++) {
            for (int word = 0; word < words; word++) {
                any |= columns[word][start] & columns[word][graph.linkTo[link]];
            }
        }
        return any != 0;
    }

    private void addColumn() {
        if (words == columns.length) {
            columns = Arrays.copyOf(columns, words + 1);
            columns[words] = new long[shape.candidateCount];
        }
        Arrays.fill(columns[words++], 0);
    }

    private void addToRivals(Grid grid, int candidate) {
        long[] column = columns[words - 1];
        for (int at = shape.firstSlot[candidate]; at < shape.firstSlot[candidate + 1]; at++) {
            int truth = Shape.truthOf(shape.slots[at]);
            for (int rest = grid.masks[truth] & ~(1 << shape.slots[at]); rest != 0; rest &= rest - 1) {
                column[shape.firstMember(truth, rest)] |= 1L << bitOf[candidate];
            }
        }
        for (int peer : shape.leaps[shape.cell(candidate)]) {
            column[shape.candidate(peer, shape.digit(candidate))] |= 1L << bitOf[candidate];
        }
    }

    /** Gives each start what its arcs lead to, and returns whether any has gained. Turning round saves passes. */
    private boolean followArcs(long[] column, boolean backwards) {
        long gained = 0;
        for (int index = 0; index < graph.arcCount; index++) {
            int arc = backwards ? graph.arcCount - 1 - index : index;
            long further = column[graph.arcTo[arc] >> LinkGraph.MARK_BITS];
            gained |= further & ~column[graph.arcFrom[arc]];
            column[graph.arcFrom[arc]] |= further;
        }
        return gained != 0;
    }
}
