package org.whydoku.toolkit.links;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;
import org.whydoku.toolkit.als.AlmostLockedSet;
import org.whydoku.toolkit.als.AlsIndex;

/**
 * The strong links of a position. A link has two or more <em>ends</em>, each at a node, and at most one of those nodes
 * is false: an almost locked set is one link with an end for each digit.
 */
final class StrongLinks {
    static final int NONE = -1;

    private final Board board;
    private final Geometry geometry;
    private final Links kinds;
    private final Nodes nodes;
    private final int[][] groupShapes;
    private final CellSet seers;

    private final int[] firstEndAt;
    private int[] endNodes = new int[256];
    private int[] endLinks = new int[256];
    private int[] nextEndAt = new int[256];
    private int endCount;

    private int[] firstEnds = new int[128];
    private int[] houses = new int[128];
    private int[] setPositions = new int[128];
    private int[] costs = new int[128];
    private int count;

    private boolean complete;
    private long work;

    StrongLinks(Board board, Links kinds, Nodes nodes) {
        this.board = board;
        this.kinds = kinds;
        this.nodes = nodes;
        geometry = board.geometry();
        seers = new CellSet(geometry);
        firstEndAt = new int[nodes.limit()];
        Arrays.fill(firstEndAt, NONE);
        groupShapes = new int[kinds.groups ? geometry.houseCount() : 0][];
        for (int house = 0; house < groupShapes.length; house++) {
            groupShapes[house] = shapesSeenFromOutside(house);
        }
    }

    void rebuild() {
        for (int end = 0; end < endCount; end++) {
            firstEndAt[endNodes[end]] = NONE;
        }
        nodes.clear();
        endCount = 0;
        count = 0;
        complete = true;
        work = geometry.cellCount();
        if (kinds.cells) {
            addCells();
        }
        if (kinds.houses) {
            addHouses();
        }
        if (kinds.sets) {
            addSets(AlsIndex.on(board));
        }
        work += endCount;
    }

    int count() {
        return count;
    }

    boolean isComplete() {
        return complete;
    }

    long work() {
        return work;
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
        return setPositions[link] == 0
                ? StrongLink.inHouse(houses[link], nodes.candidates(from), nodes.candidates(to))
                : StrongLink.inSet(
                        new AlmostLockedSet(board, houses[link], setPositions[link]),
                        nodes.digit(from),
                        nodes.digit(to));
    }

    private void addCells() {
        CellSet bivalue = Places.on(board).bivalue();
        for (int cell = bivalue.first(); cell >= 0; cell = bivalue.after(cell)) {
            addSet(geometry.row(cell), 1 << geometry.column(cell), board.candidates(cell));
        }
    }

    private void addSets(AlsIndex sets) {
        for (int set = 0; set < sets.count(); set++) {
            if (Integer.bitCount(sets.positions(set)) > 1) {
                addSet(sets.house(set), sets.positions(set), sets.digits(set));
            }
        }
        complete &= sets.isComplete();
        work += sets.work();
    }

    private void addSet(int house, int cells, int digits) {
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int digit = Digits.first(rest);
            addEnd(nodes.intern(digit, house, cells & board.positions(house, digit)));
        }
        closeLink(house, cells, 2 * Integer.bitCount(cells));
    }

    private void addHouses() {
        for (int house = 0; house < geometry.houseCount(); house++) {
            for (int digit = 1; digit <= geometry.size(); digit++) {
                int places = board.positions(house, digit);
                int placeCount = Integer.bitCount(places);
                if (placeCount == 2) {
                    addSplit(house, digit, Integer.lowestOneBit(places), Integer.highestOneBit(places));
                } else if (placeCount > 2 && kinds.groups) {
                    addGroupedSplits(house, digit, places);
                }
            }
        }
    }

    /** Splits the places in each way that leaves both parts able to conflict with something outside the house. */
    private void addGroupedSplits(int house, int digit, int places) {
        work += groupShapes[house].length;
        int firstSplit = count;
        for (int shape : groupShapes[house]) {
            int group = places & shape;
            int rest = places & ~shape;
            if (Integer.bitCount(group) > 1
                    && rest != 0
                    && (Integer.bitCount(rest) == 1 || isSeenFromOutside(house, digit, rest))
                    && isSeenFromOutside(house, digit, group)
                    && !hasEndSince(firstSplit, group)) {
                addSplit(house, digit, group, rest);
            }
        }
    }

    private boolean isSeenFromOutside(int house, int digit, int group) {
        for (int shape : groupShapes[house]) {
            if ((group & ~shape) == 0) {
                Peers peers = Peers.on(board);
                seers.setAndNot(Places.on(board).of(digit), peers.house(house));
                return !peers.keepSeeing(seers, house, group).isEmpty();
            }
        }
        return false;
    }

    private boolean hasEndSince(int link, int group) {
        for (int end = firstEnds[link]; end < endCount; end++) {
            if (nodes.loneCell(endNodes[end]) == Nodes.NONE && nodes.positions(endNodes[end]) == group) {
                return true;
            }
        }
        return false;
    }

    private void addSplit(int house, int digit, int first, int second) {
        addEnd(nodes.intern(digit, house, first));
        addEnd(nodes.intern(digit, house, second));
        closeLink(house, 0, Integer.bitCount(first | second) == 2 ? 2 : 3);
    }

    /** Returns the distinct sets of two or more of the house's cells that one cell outside it sees. */
    private int[] shapesSeenFromOutside(int house) {
        int[] shapes = new int[geometry.cellCount()];
        int found = 0;
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int shape = geometry.peersIn(house, cell);
            boolean isNew = geometry.indexIn(house, cell) < 0 && Integer.bitCount(shape) > 1;
            for (int known = 0; isNew && known < found; known++) {
                isNew = shapes[known] != shape;
            }
            if (isNew) {
                shapes[found++] = shape;
            }
        }
        return Arrays.copyOf(shapes, found);
    }

    /** A link stays true without one of its ends, so an end that has no room is just left out. */
    private void addEnd(int node) {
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

    private void closeLink(int house, int cells, int cost) {
        if (count + 1 == firstEnds.length) {
            firstEnds = Arrays.copyOf(firstEnds, 2 * count);
            houses = Arrays.copyOf(houses, 2 * count);
            setPositions = Arrays.copyOf(setPositions, 2 * count);
            costs = Arrays.copyOf(costs, 2 * count);
        }
        houses[count] = house;
        setPositions[count] = cells;
        costs[count] = cost;
        firstEnds[++count] = endCount;
    }
}
