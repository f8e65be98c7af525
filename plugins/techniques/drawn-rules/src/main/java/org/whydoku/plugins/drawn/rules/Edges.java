package org.whydoku.plugins.drawn.rules;

import java.util.Arrays;
import org.whydoku.api.constraint.Diagram;

/** A diagram's edges, laid out for the two passes that nets make millions of times. */
final class Edges {
    private static final int DEAD = -1;

    private final int[] cells;
    private final int[] firstEdge;
    private final int[] from;
    private final int[] to;
    private final int[] digits;
    /** For each node, the digits that every way on from it uses; or {@link #DEAD}. */
    private final int[] neededFrom;
    /** For each node, all bits if the start leads to it. */
    private final int[] reached;

    Edges(Diagram diagram) {
        this(diagram.cells(), diagram.edgeCount(), diagram.nodeCount());
        Arrays.setAll(firstEdge, diagram::firstEdge);
        Arrays.setAll(from, diagram::from);
        Arrays.setAll(to, diagram::to);
        Arrays.setAll(digits, diagram::digits);
    }

    private Edges(int[] cells, int edgeCount, int nodeCount) {
        this.cells = cells;
        firstEdge = new int[cells.length + 1];
        from = new int[edgeCount];
        to = new int[edgeCount];
        digits = new int[edgeCount];
        neededFrom = new int[nodeCount];
        reached = new int[nodeCount];
    }

    int count() {
        return firstEdge[cells.length];
    }

    int needed() {
        return neededFrom[0];
    }

    /** Returns only the edges that are in a filling. */
    Edges within(int[] live) {
        if (!support(live, new int[cells.length])) {
            return this;
        }
        int[] numbers = new int[reached.length];
        int nodes = 0;
        for (int node = 0; node < numbers.length; node++) {
            numbers[node] = reached[node] == 0 ? DEAD : nodes++;
        }
        Edges kept = new Edges(cells, count(), nodes);
        int count = 0;
        for (int layer = 0; layer < cells.length; layer++) {
            for (int edge = firstEdge[layer]; edge < firstEdge[layer + 1]; edge++) {
                if (reached[from[edge]] != 0 && reached[to[edge]] != 0 && (digits[edge] & live[cells[layer]]) != 0) {
                    kept.from[count] = numbers[from[edge]];
                    kept.to[count] = numbers[to[edge]];
                    kept.digits[count++] = digits[edge];
                }
            }
            kept.firstEdge[layer + 1] = count;
        }
        return kept;
    }

    // Neither pass branches on an edge, since no processor could predict that.
    private boolean canBeFilled(int[] live) {
        Arrays.fill(neededFrom, DEAD);
        neededFrom[neededFrom.length - 1] = 0;
        for (int layer = cells.length - 1; layer >= 0; layer--) {
            int candidates = live[cells[layer]];
            for (int edge = firstEdge[layer], end = firstEdge[layer + 1]; edge < end; edge++) {
                int open = digits[edge] & candidates;
                int ifOnlyOne = open & ifZero(open & (open - 1));
                neededFrom[from[edge]] &= neededFrom[to[edge]] | ifOnlyOne | ifZero(open);
            }
        }
        return neededFrom[0] != DEAD;
    }

    boolean support(int[] live, int[] supported) {
        if (!canBeFilled(live)) {
            return false;
        }
        Arrays.fill(reached, 0);
        reached[0] = -1;
        for (int layer = 0; layer < cells.length; layer++) {
            int candidates = live[cells[layer]];
            int used = 0;
            for (int edge = firstEdge[layer], end = firstEdge[layer + 1]; edge < end; edge++) {
                int open = digits[edge] & candidates & reached[from[edge]] & ~(neededFrom[to[edge]] >> 31);
                reached[to[edge]] |= ~ifZero(open);
                used |= open;
            }
            supported[layer] = used;
        }
        return true;
    }

    /** Returns all bits for the empty set of digits, and none for any other. */
    private static int ifZero(int digits) {
        return (digits - 1) >> 31;
    }
}
