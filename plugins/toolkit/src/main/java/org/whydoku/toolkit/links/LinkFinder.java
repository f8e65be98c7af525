package org.whydoku.toolkit.links;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Overlap;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;
import org.whydoku.toolkit.als.AlsIndex;
import org.whydoku.toolkit.als.Tails;

/** Reads the {@link StrongLinks} of some kinds, and their {@link Nodes}, off a board. */
final class LinkFinder {
    /** In a larger grid, tails would crowd the plain sets out of the graph and the budget. */
    private static final int MAX_SIZE_FOR_TAILS = 12;

    private final Board board;
    private final Geometry geometry;
    private final Links kinds;
    private final Nodes nodes;
    private final StrongLinks strong;
    private final int[][] groupShapes;
    private final CellSet seers;
    private final Tails tails;
    private long work;

    LinkFinder(Board board, Links kinds, Nodes nodes, StrongLinks strong) {
        this.board = board;
        this.kinds = kinds;
        this.nodes = nodes;
        this.strong = strong;
        geometry = board.geometry();
        seers = new CellSet(geometry);
        tails = new Tails(board);
        groupShapes = new int[kinds.groups ? geometry.houseCount() : 0][];
        for (int house = 0; house < groupShapes.length; house++) {
            groupShapes[house] = shapesSeenFromOutside(house);
        }
    }

    /** Replaces the links and nodes by those of the board as it is now. Returns the work done. */
    long refill() {
        strong.clear();
        nodes.clear();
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
        if (kinds == Links.ALL && geometry.size() <= MAX_SIZE_FOR_TAILS) {
            addSetsWithTails(AlsIndex.on(board));
        }
        return work + strong.endCount();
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
        if (!sets.isComplete()) {
            strong.markIncomplete();
        }
        work += sets.work();
    }

    private void addSet(int house, int cells, int digits) {
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int digit = Digits.first(rest);
            strong.addEnd(nodes.intern(digit, house, cells & board.positions(house, digit)));
        }
        strong.closeSet(house, cells, Tails.NONE);
    }

    private void addSetsWithTails(AlsIndex sets) {
        int house = Tails.NONE;
        int listed = 0;
        for (int set = 0; set < sets.count(); set++) {
            if (sets.house(set) != house) {
                house = sets.house(set);
                listed = tails.listFor(house);
                work += geometry.cellCount() / 4;
            }
            for (int index = 0; index < listed; index++) {
                int tail = tails.tail(index, sets.positions(set), sets.digits(set));
                if (tail != Tails.NONE) {
                    addSetWithTail(house, sets.positions(set), sets.digits(set), tail);
                }
            }
            work += listed / 4;
        }
    }

    private void addSetWithTail(int house, int cells, int digits, int tail) {
        int shared = Tails.sharedDigits(board, tail, house, cells);
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int digit = Digits.first(rest);
            int places = cells & board.positions(house, digit);
            if (Digits.has(shared, digit)) {
                int common = Tails.houseWith(geometry, tail, house, places);
                places = Overlap.of(geometry, house, places, common) | 1 << geometry.indexIn(common, tail);
                strong.addEnd(nodes.intern(digit, common, places));
            } else {
                strong.addEnd(nodes.intern(digit, house, places));
            }
        }
        int own = Digits.first(board.candidates(tail) & ~shared);
        strong.addEnd(nodes.intern(own, geometry.row(tail), 1 << geometry.column(tail)));
        strong.closeSet(house, cells, tail);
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
        int firstSplit = strong.count();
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
        for (int end = strong.firstEnd(link); end < strong.endCount(); end++) {
            if (nodes.loneCell(strong.node(end)) == Nodes.NONE && nodes.positions(strong.node(end)) == group) {
                return true;
            }
        }
        return false;
    }

    private void addSplit(int house, int digit, int first, int second) {
        strong.addEnd(nodes.intern(digit, house, first));
        strong.addEnd(nodes.intern(digit, house, second));
        strong.closeSplit(house, Integer.bitCount(first | second) > 2);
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
}
