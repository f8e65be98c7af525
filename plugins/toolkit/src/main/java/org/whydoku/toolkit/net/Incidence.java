package org.whydoku.toolkit.net;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.Peers;

/** A geometry as the flat tables that the inner loops of a {@link Net} read. */
final class Incidence {
    /**
     * Truths and links that cross like the rows and columns of a table: member {@code j} of truth {@code i} is member
     * {@code i} of link {@code j}. A house's cells and its digits are such a table, and so are a digit's rows and columns.
     */
    static final class Family {
        final int[] truths;
        final int[] links;

        /** The bit of the one truth that this object is listed for. */
        final int own;

        private final long table;

        private Family(int table, int[] truths, int[] links, int own) {
            this.table = table;
            this.truths = truths;
            this.links = links;
            this.own = own;
        }

        /** Returns a number that only these truths with these links have. The odd factor spreads it for hashing. */
        long key(int chosen, int union) {
            return ((table << Geometry.MAX_SIZE | chosen) << Geometry.MAX_SIZE | union) * 0x9e3779b97f4a7c15L;
        }

        static int[] pick(int[] sets, int mask) {
            int[] picked = new int[Integer.bitCount(mask)];
            int count = 0;
            for (int index : Bits.indexes(mask)) {
                picked[count++] = sets[index];
            }
            return picked;
        }
    }

    /** For each truth, the families that have it among their truths. */
    final Family[][] families;

    /** For each cell, pairs of a house's truth for digit 0 and the cell's bit in that house. */
    final int[][] seats;
    /** For each cell, the peers with which it shares no house. */
    final int[][] leaps;

    final Peers peers;

    private final int houseCount;
    private final Geometry geometry;
    private int tables;

    Incidence(Board board) {
        geometry = board.geometry();
        peers = Peers.on(board);
        houseCount = geometry.houseCount();
        families = new Family[truthLimit(geometry)][0];
        addFamilies();
        seats = new int[geometry.cellCount()][];
        leaps = new int[geometry.cellCount()][];

        for (int cell = 0; cell < seats.length; cell++) {
            int[] houses = geometry.housesOf(cell);
            seats[cell] = new int[2 * houses.length];
            for (int index = 0; index < houses.length; index++) {
                int bit = 1 << geometry.indexIn(houses[index], cell);
                seats[cell][2 * index] = Truth.ofHouse(houses[index], 0);
                seats[cell][2 * index + 1] = bit;
            }
            leaps[cell] = leapsOf(geometry, cell);
        }
    }

    /** Returns a number above every truth. */
    static int truthLimit(Geometry geometry) {
        return Truth.ofCell(Math.max(geometry.cellCount(), geometry.houseCount()));
    }

    int[] truthsOf(int candidate) {
        int[] seat = seats[Candidate.cell(candidate)];
        int[] truths = new int[1 + seat.length / 2];
        truths[0] = Truth.ofCell(Candidate.cell(candidate));
        for (int index = 1; index < truths.length; index++) {
            truths[index] = seat[2 * index - 2] | Candidate.digit(candidate);
        }
        return truths;
    }

    boolean contains(int truth, int candidate) {
        return Truth.isCell(truth)
                ? Truth.cell(truth) == Candidate.cell(candidate)
                : Truth.digit(truth) == Candidate.digit(candidate)
                        && geometry.indexIn(Truth.house(truth), Candidate.cell(candidate)) >= 0;
    }

    private void addFamilies() {
        int size = geometry.size();
        for (int each = 0; each < houseCount; each++) {
            int house = each;
            addBothWays(index -> Truth.ofCell(geometry.cellAt(house, index)), index -> Truth.ofHouse(house, index + 1));
        }
        for (int each = 1; each <= size; each++) {
            int digit = each;
            addBothWays(row -> Truth.ofHouse(row, digit), column -> Truth.ofHouse(size + column, digit));
        }
    }

    private void addBothWays(IntUnaryOperator first, IntUnaryOperator second) {
        int[] across = new int[geometry.size()];
        int[] down = new int[geometry.size()];
        Arrays.setAll(across, first);
        Arrays.setAll(down, second);
        for (int index = 0; index < across.length; index++) {
            add(across[index], new Family(tables, across, down, 1 << index));
        }
        for (int index = 0; index < down.length; index++) {
            add(down[index], new Family(tables + 1, down, across, 1 << index));
        }
        tables += 2;
    }

    private void add(int truth, Family family) {
        families[truth] = Arrays.copyOf(families[truth], families[truth].length + 1);
        families[truth][families[truth].length - 1] = family;
    }

    private static int[] leapsOf(Geometry geometry, int cell) {
        int[] peers = geometry.peers(cell);
        int count = 0;
        for (int peer : peers) {
            if (geometry.commonHouse(cell, peer) < 0) {
                peers[count++] = peer;
            }
        }
        return Arrays.copyOf(peers, count);
    }
}
