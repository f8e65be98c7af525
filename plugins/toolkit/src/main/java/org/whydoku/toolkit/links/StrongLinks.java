package org.whydoku.toolkit.links;

import java.util.Arrays;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.als.AlmostLockedSet;
import org.whydoku.toolkit.als.Tails;

/**
 * The strong links of a position. A link has two or more <em>ends</em>, each at a node, and at most one of those nodes
 * is false: an almost locked set is one link with an end for each digit.
 */
final class StrongLinks {
    static final int NONE = -1;

    private final Board board;
    private final Nodes nodes;

    private final int[] firstEndAt;
    private int[] endNodes = new int[256];
    private int[] endLinks = new int[256];
    private int[] nextEndAt = new int[256];
    private int endCount;

    private int[] firstEnds = new int[128];
    private int[] houses = new int[128];
    private int[] setPositions = new int[128];
    private int[] tails = new int[128];
    private int[] costs = new int[128];
    private int count;

    private boolean complete;

    StrongLinks(Board board, Nodes nodes) {
        this.board = board;
        this.nodes = nodes;
        firstEndAt = new int[nodes.limit()];
        Arrays.fill(firstEndAt, NONE);
    }

    void clear() {
        for (int end = 0; end < endCount; end++) {
            firstEndAt[endNodes[end]] = NONE;
        }
        endCount = 0;
        count = 0;
        complete = true;
    }

    int count() {
        return count;
    }

    boolean isComplete() {
        return complete;
    }

    void markIncomplete() {
        complete = false;
    }

    int endCount() {
        return endCount;
    }

    /** Returns one of the ends at a node, or NONE; {@link #nextAtNode} gives the others. */
    int firstAtNode(int node) {
        return firstEndAt[node];
    }

    int nextAtNode(int end) {
        return nextEndAt[end];
    }

    /** Returns a link's first end. Its ends run up to the first end of the next link. */
    int firstEnd(int link) {
        return firstEnds[link];
    }

    int node(int end) {
        return endNodes[end];
    }

    int link(int end) {
        return endLinks[end];
    }

    /** Returns how hard the link is to see: two for each truth, and one more for a group. */
    int cost(int link) {
        return costs[link];
    }

    /** Copies a link out of the graph, read from the node that is false to one that is then true. */
    StrongLink copy(int link, int from, int to) {
        if (setPositions[link] == 0) {
            return StrongLink.inHouse(houses[link], nodes.candidates(from), nodes.candidates(to));
        }
        AlmostLockedSet set = new AlmostLockedSet(board, houses[link], setPositions[link], tails[link]);
        return StrongLink.inSet(set, set.partOf(nodes.candidates(from)[0]), set.partOf(nodes.candidates(to)[0]));
    }

    /** Adds an end to the link being made. A link stays true without one, so a node that found no room is left out. */
    void addEnd(int node) {
        if (node == Nodes.NONE) {
            complete = false;
            return;
        }
        if (endCount == endNodes.length) {
            endNodes = Arrays.copyOf(endNodes, 2 * endCount);
            endLinks = Arrays.copyOf(endLinks, 2 * endCount);
            nextEndAt = Arrays.copyOf(nextEndAt, 2 * endCount);
        }
        endNodes[endCount] = node;
        endLinks[endCount] = count;
        nextEndAt[endCount] = firstEndAt[node];
        firstEndAt[node] = endCount++;
    }

    /** Makes the ends added since the last link those of an almost locked set. */
    void closeSet(int house, int cells, int tail) {
        close(house, cells, tail, 2 * (Integer.bitCount(cells) + (tail == Tails.NONE ? 0 : 1)));
    }

    /** Makes the ends added since the last link the two parts of a digit's places in a house. */
    void closeSplit(int house, boolean grouped) {
        close(house, 0, Tails.NONE, grouped ? 3 : 2);
    }

    private void close(int house, int cells, int tail, int cost) {
        if (count + 1 == firstEnds.length) {
            firstEnds = Arrays.copyOf(firstEnds, 2 * count);
            houses = Arrays.copyOf(houses, 2 * count);
            setPositions = Arrays.copyOf(setPositions, 2 * count);
            tails = Arrays.copyOf(tails, 2 * count);
            costs = Arrays.copyOf(costs, 2 * count);
        }
        houses[count] = house;
        setPositions[count] = cells;
        tails[count] = tail;
        costs[count] = cost;
        firstEnds[++count] = endCount;
    }
}
