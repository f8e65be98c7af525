package org.whydoku.toolkit.net;

import java.util.Arrays;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;

/** A geometry as the flat tables that the inner loops of a {@link Net} read. */
final class Incidence {
    /** For each cell, pairs of a house's truth for digit 0 and the cell's bit in that house. */
    final int[][] seats;
    /** For each cell, the peers with which it shares no house. */
    final int[][] leaps;

    private final int[] overlaps;
    private final int houseCount;

    Incidence(Geometry geometry) {
        houseCount = geometry.houseCount();
        seats = new int[geometry.cellCount()][];
        leaps = new int[geometry.cellCount()][];
        overlaps = new int[houseCount * houseCount];
        for (int cell = 0; cell < seats.length; cell++) {
            int[] houses = geometry.housesOf(cell);
            seats[cell] = new int[2 * houses.length];
            for (int index = 0; index < houses.length; index++) {
                int bit = 1 << geometry.indexIn(houses[index], cell);
                seats[cell][2 * index] = Truth.ofHouse(houses[index], 0);
                seats[cell][2 * index + 1] = bit;
                for (int other : houses) {
                    overlaps[houses[index] * houseCount + other] |= bit;
                }
            }
            leaps[cell] = leapsOf(geometry, cell);
        }
    }

    /** Returns the positions of a house that also lie in another. */
    int overlap(int house, int other) {
        return overlaps[house * houseCount + other];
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
