package org.whydoku.search.learning;

import java.util.Arrays;
import org.whydoku.api.grid.Geometry;

/** The truths of a geometry as flat tables. Cells come first; then each house has one truth for each digit. */
final class Truths {
    static final int INDEX_BITS = 5;

    final Geometry geometry;
    final int size;
    final int cellCount;
    final int choiceCount;
    final int count;

    /** For each cell, where its entries in {@link #seats} start; one more entry ends the last cell's. */
    final int[] firstSeat;
    /** A cell's seat in a house: the truth of the house's first digit, then {@link #INDEX_BITS} for the cell's index. */
    final int[] seats;
    /** For each cell, the peers that share no house with it. */
    final int[][] leaps;

    private final short[] cells;
    private final short[] members;

    Truths(Geometry geometry) {
        this.geometry = geometry;
        size = geometry.size();
        cellCount = geometry.cellCount();
        choiceCount = cellCount * size;
        count = cellCount + geometry.houseCount() * size;
        firstSeat = new int[cellCount + 1];
        seats = new int[geometry.houseCount() * size];
        leaps = new int[cellCount][];
        cells = new short[choiceCount];
        members = new short[count << INDEX_BITS];
        for (int cell = 0; cell < cellCount; cell++) {
            index(cell);
            leaps[cell] = findLeaps(cell);
        }
    }

    int cellOf(int choice) {
        return cells[choice];
    }

    /** Returns the choice that a bit of a truth's mask stands for. */
    int member(int truth, int index) {
        return members[(truth << INDEX_BITS) | index];
    }

    /** Returns the truth of a digit, counted from 0, in a house. */
    int ofHouse(int house, int digit) {
        return cellCount + house * size + digit;
    }

    private void index(int cell) {
        int seat = firstSeat[cell];
        for (int house : geometry.housesOf(cell)) {
            seats[seat++] = (ofHouse(house, 0) << INDEX_BITS) | geometry.indexIn(house, cell);
        }
        firstSeat[cell + 1] = seat;
        for (int digit = 0; digit < size; digit++) {
            int choice = cell * size + digit;
            cells[choice] = (short) cell;
            members[(cell << INDEX_BITS) | digit] = (short) choice;
            for (int each = firstSeat[cell]; each < seat; each++) {
                members[seats[each] + (digit << INDEX_BITS)] = (short) choice;
            }
        }
    }

    private int[] findLeaps(int cell) {
        int[] peers = geometry.rules().isEmpty() ? new int[0] : geometry.peers(cell);
        int kept = 0;
        for (int peer : peers) {
            if (geometry.commonHouse(cell, peer) < 0) {
                peers[kept++] = peer;
            }
        }
        return Arrays.copyOf(peers, kept);
    }
}
