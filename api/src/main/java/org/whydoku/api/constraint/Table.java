package org.whydoku.api.constraint;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Digits;

/** The nodes and edges of a {@link Diagram}, which diagrams over different cells share. */
final class Table {
    /** The state of {@link #asAutomaton} once the digits have left the diagram. */
    static final int OFF = -1;

    final int[] firstEdge;
    final int[] from;
    final int[] to;
    final int[] digits;
    final int nodeCount;
    private final int hash;

    Table(int[] firstEdge, int[] from, int[] to, int[] digits) {
        this.firstEdge = firstEdge;
        this.from = from;
        this.to = to;
        this.digits = digits;
        nodeCount = to.length == 0 ? 0 : to[to.length - 1] + 1;
        hash = Arrays.hashCode(to) * 31 + Arrays.hashCode(digits);
    }

    /** Returns where each node's edges start, which is where those of the node before it end. */
    int[] firstEdgeOfNodes() {
        int[] firsts = new int[nodeCount];
        for (int edge = 0; edge < from.length; edge++) {
            firsts[from[edge] + 1] = edge + 1;
        }
        return firsts;
    }

    /** Returns an automaton that rejects nothing, and whose state is the node or {@link #OFF}. */
    Automaton asAutomaton() {
        int[] firsts = firstEdgeOfNodes();
        return (node, layer, digit) -> {
            int end = node == OFF ? 0 : firsts[(int) node + 1];
            for (int edge = node == OFF ? 0 : firsts[(int) node]; edge < end; edge++) {
                if (Digits.has(digits[edge], digit)) {
                    return to[edge];
                }
            }
            return OFF;
        };
    }

    /** Checks that each layer's edges lead from all of its nodes to all of the next layer's, and that one node ends it. */
    boolean isLayered() {
        int first = 0;
        int end = 1;
        boolean[] entered = new boolean[to.length + 2];
        for (int layer = 0; layer + 1 < firstEdge.length; layer++) {
            int lastFrom = first - 1;
            int nextEnd = end;
            int targets = 0;
            int taken = 0;
            for (int edge = firstEdge[layer]; edge < firstEdge[layer + 1]; edge++) {
                taken = from[edge] == lastFrom ? taken : 0;
                boolean inOrder = from[edge] >= first && (from[edge] == lastFrom || from[edge] == lastFrom + 1);
                if (!inOrder
                        || to[edge] < end
                        || to[edge] > to.length
                        || digits[edge] <= 0
                        || (taken & digits[edge]) != 0) {
                    return false;
                }
                lastFrom = from[edge];
                taken |= digits[edge];
                targets += entered[to[edge]] ? 0 : 1;
                entered[to[edge]] = true;
                nextEnd = Math.max(nextEnd, to[edge] + 1);
            }
            if (lastFrom != end - 1 || targets != nextEnd - end) {
                return false;
            }
            first = end;
            end = nextEnd;
        }
        return end == first + 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Table that
                        && hash == that.hash
                        && Arrays.equals(firstEdge, that.firstEdge)
                        && Arrays.equals(from, that.from)
                        && Arrays.equals(to, that.to)
                        && Arrays.equals(digits, that.digits));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
