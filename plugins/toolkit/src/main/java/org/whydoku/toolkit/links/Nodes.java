package org.whydoku.toolkit.links;

import java.util.Arrays;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;

/**
 * Numbers the statements "this digit is in one of these cells of a house". Each digit has a range of numbers of its
 * own, so the nodes that conflict with a candidate fit in a few words.
 */
final class Nodes {
    static final int NONE = -1;

    private final Geometry geometry;
    private final int slotBits;
    private final int[] counts;
    private final int[] houses;
    private final int[] positions;
    private final int[] loneCells;
    private final int[] ofCandidate;
    private final int[] firstGroup;
    private final int[] nextGroup;

    Nodes(Geometry geometry, boolean hasGroups) {
        this.geometry = geometry;
        int perDigit = Math.max(Long.SIZE, hasGroups ? Math.max(512, 3 * geometry.cellCount()) : geometry.cellCount());
        slotBits = Integer.SIZE - Integer.numberOfLeadingZeros(perDigit - 1);
        counts = new int[geometry.size() + 1];
        houses = new int[limit()];
        positions = new int[limit()];
        loneCells = new int[limit()];
        nextGroup = new int[limit()];
        ofCandidate = new int[Candidate.limit(geometry)];
        firstGroup = new int[geometry.houseCount() * counts.length];
        Arrays.fill(ofCandidate, NONE);
        Arrays.fill(firstGroup, NONE);
    }

    void clear() {
        for (int digit = 1; digit < counts.length; digit++) {
            for (int node = first(digit); node < end(digit); node++) {
                if (loneCells[node] == NONE) {
                    firstGroup[houses[node] * counts.length + digit] = NONE;
                } else {
                    ofCandidate[Candidate.of(loneCells[node], digit)] = NONE;
                }
            }
            counts[digit] = 0;
        }
    }

    /** Returns the node of a digit at some positions of a house, adding it if it is new; NONE if there is no room. */
    int intern(int digit, int house, int places) {
        if ((places & (places - 1)) == 0) {
            int cell = geometry.cellAt(house, Integer.numberOfTrailingZeros(places));
            int candidate = Candidate.of(cell, digit);
            if (ofCandidate[candidate] == NONE) {
                ofCandidate[candidate] = add(digit, house, places, cell);
            }
            return ofCandidate[candidate];
        }
        int list = house * counts.length + digit;
        for (int node = firstGroup[list]; node != NONE; node = nextGroup[node]) {
            if (positions[node] == places) {
                return node;
            }
        }
        int node = add(digit, house, places, NONE);
        if (node != NONE) {
            nextGroup[node] = firstGroup[list];
            firstGroup[list] = node;
        }
        return node;
    }

    /** Returns a number above every node. */
    int limit() {
        return geometry.size() << slotBits;
    }

    /** Returns the digit's first node, a multiple of 64. */
    int first(int digit) {
        return (digit - 1) << slotBits;
    }

    int end(int digit) {
        return first(digit) + counts[digit];
    }

    int digit(int node) {
        return (node >> slotBits) + 1;
    }

    int house(int node) {
        return houses[node];
    }

    int positions(int node) {
        return positions[node];
    }

    /** Returns the node's one cell, or NONE for a group. */
    int loneCell(int node) {
        return loneCells[node];
    }

    /** Returns the node that is just this candidate, or NONE. */
    int of(int candidate) {
        return ofCandidate[candidate];
    }

    int[] candidates(int node) {
        int[] candidates = new int[Integer.bitCount(positions[node])];
        int next = 0;
        for (int rest = positions[node]; rest != 0; rest &= rest - 1) {
            int cell = geometry.cellAt(houses[node], Integer.numberOfTrailingZeros(rest));
            candidates[next++] = Candidate.of(cell, digit(node));
        }
        return candidates;
    }

    private int add(int digit, int house, int places, int loneCell) {
        if (counts[digit] == 1 << slotBits) {
            return NONE;
        }
        int node = first(digit) + counts[digit]++;
        houses[node] = house;
        positions[node] = places;
        loneCells[node] = loneCell;
        return node;
    }
}
