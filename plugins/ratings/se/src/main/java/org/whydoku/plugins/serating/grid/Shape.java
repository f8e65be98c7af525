package org.whydoku.plugins.serating.grid;

import java.util.Arrays;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;

/**
 * A geometry as flat tables, in the orders that the scale prescribes.
 *
 * <p>Digits count from 0 here. Candidates and truths are numbered without gaps: a candidate is {@code cell * size +
 * digit}, and the truths are the cells followed by each house's digits. A <em>slot</em> is a candidate's place in one
 * truth, packed so that {@code 1 << slot} is its bit in that truth's mask.
 */
public final class Shape {
    private static final int PLACE_BITS = 5;

    public final Geometry geometry;
    public final int size;
    public final int cellCount;
    public final int candidateCount;
    public final int truthCount;

    /** Each candidate's slots: its cell, then its box, row, column and any further houses. */
    public final int[] slots;
    /** Where a candidate's {@link #slots} begin; the next candidate's entry is where they end. */
    public final int[] firstSlot;
    /** For each cell, the peers that share no house with it. */
    public final int[][] leaps;
    /** The houses as patterns scan them: boxes, columns, rows, then any others. */
    public final int[] scanOrder;

    private final char[] members;
    private final char[] cellOf;
    private final byte[] houseOf;
    private final int[] overlaps;
    private final boolean hasLeaps;

    public Shape(Geometry geometry) {
        this.geometry = geometry;
        size = geometry.size();
        cellCount = geometry.cellCount();
        candidateCount = cellCount * size;
        int houseCount = geometry.houseCount();
        truthCount = cellCount + houseCount * size;
        slots = new int[truthCount * size];
        firstSlot = new int[candidateCount + 1];
        members = new char[truthCount * size];
        cellOf = new char[candidateCount];
        houseOf = new byte[truthCount];
        overlaps = new int[houseCount * houseCount];
        leaps = new int[cellCount][];
        scanOrder = blocksThen(size, 0);
        int[] linkOrder = blocksThen(0, size);
        boolean anyLeap = false;
        for (int cell = 0; cell < cellCount; cell++) {
            indexCandidates(cell, linkOrder);
            indexOverlaps(cell);
            leaps[cell] = leapsOf(cell);
            anyLeap |= leaps[cell].length > 0;
        }
        hasLeaps = anyLeap;
    }

    public static int truthOf(int slot) {
        return slot >>> PLACE_BITS;
    }

    public int candidate(int cell, int digit) {
        return cell * size + digit;
    }

    public int cell(int candidate) {
        return cellOf[candidate];
    }

    public int digit(int candidate) {
        return candidate - cellOf[candidate] * size;
    }

    public int houseTruth(int house, int digit) {
        return cellCount + house * size + digit;
    }

    public boolean isCell(int truth) {
        return truth < cellCount;
    }

    /** Returns the house of a truth that is not a cell. */
    public int house(int truth) {
        return houseOf[truth] & 0xff;
    }

    /** Returns the digit of a truth that is not a cell. */
    public int truthDigit(int truth) {
        return truth - houseTruth(house(truth), 0);
    }

    /** Returns the candidate for the lowest bit of a truth's mask. */
    public int firstMember(int truth, int mask) {
        return members[truth * size + Integer.numberOfTrailingZeros(mask)];
    }

    /** Returns the cell for the lowest bit of a house's mask. */
    public int firstCell(int house, int places) {
        return geometry.cellAt(house, Integer.numberOfTrailingZeros(places));
    }

    /** Returns the places of a house that lie in the other house too. */
    public int overlap(int house, int other) {
        return overlaps[house * scanOrder.length + other];
    }

    public boolean isLine(int house) {
        return house < 2 * size;
    }

    public boolean isRow(int house) {
        return house < size;
    }

    public boolean hasLeaps() {
        return hasLeaps;
    }

    public boolean contains(int truth, int candidate) {
        for (int at = firstSlot[candidate]; at < firstSlot[candidate + 1]; at++) {
            if (truthOf(slots[at]) == truth) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the candidates are one digit in cells that see each other. */
    public boolean repeats(int first, int second) {
        return digit(first) == digit(second) && geometry.sees(cell(first), cell(second));
    }

    /** Returns the candidate as the API packs it. */
    public int toApiCandidate(int candidate) {
        return Candidate.of(cell(candidate), digit(candidate) + 1);
    }

    /** Returns the truth as the API packs it. */
    public int toApiTruth(int truth) {
        return isCell(truth) ? Truth.ofCell(truth) : Truth.ofHouse(house(truth), truthDigit(truth) + 1);
    }

    public int fromApiTruth(int packed) {
        return Truth.isCell(packed) ? Truth.cell(packed) : houseTruth(Truth.house(packed), Truth.digit(packed) - 1);
    }

    private int[] blocksThen(int firstLines, int secondLines) {
        int[] order = new int[geometry.houseCount()];
        int count = 0;
        int house = 2 * size;
        for (; house < order.length && geometry.house(house).isBlock(); house++) {
            order[count++] = house;
        }
        for (int line = 0; line < size; line++) {
            order[count + line] = firstLines + line;
            order[count + size + line] = secondLines + line;
        }
        for (; house < order.length; house++) {
            order[house] = house;
        }
        return order;
    }

    private void indexCandidates(int cell, int[] linkOrder) {
        int first = candidate(cell, 0);
        int each = 1 + geometry.houseCountOf(cell);
        for (int digit = 0; digit < size; digit++) {
            firstSlot[first + digit + 1] = firstSlot[first + digit] + each;
            cellOf[first + digit] = (char) cell;
            indexSlot(first + digit, 0, cell, digit);
        }
        int nth = 1;
        for (int house : linkOrder) {
            int place = geometry.indexIn(house, cell);
            if (place >= 0) {
                for (int digit = 0; digit < size; digit++) {
                    houseOf[houseTruth(house, digit)] = (byte) house;
                    indexSlot(first + digit, nth, houseTruth(house, digit), place);
                }
                nth++;
            }
        }
    }

    private void indexSlot(int candidate, int nth, int truth, int place) {
        slots[firstSlot[candidate] + nth] = truth << PLACE_BITS | place;
        members[truth * size + place] = (char) candidate;
    }

    private void indexOverlaps(int cell) {
        int[] houses = geometry.housesOf(cell);
        for (int house : houses) {
            for (int other : houses) {
                overlaps[house * scanOrder.length + other] |= 1 << geometry.indexIn(house, cell);
            }
        }
    }

    private int[] leapsOf(int cell) {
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
