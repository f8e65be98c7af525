package org.whydoku.plugins.formats.common;

import java.util.Arrays;
import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.service.SolutionCounter;

/**
 * Tells a filled cell from a last candidate where a peer still lists its digit. Either the cell is a naked single, or
 * a player forgot to rub that mark out, and then reading the cell as empty would lose a clue.
 */
final class LoneDigits {
    private static final long PATIENCE = 2000;

    private final Geometry geometry;
    private final int[] masks;
    private final boolean[] filled;

    LoneDigits(Geometry geometry, int[] masks, boolean[] filled) {
        this.geometry = geometry;
        this.masks = masks;
        this.filled = filled;
    }

    /** Returns whether more peers lack the digit for no other reason than still list it. */
    boolean looksFilled(int cell) {
        int digit = masks[cell];
        int balance = 0;
        for (int peer : geometry.peers(cell)) {
            if (!filled[peer] && (masks[peer] & digit) != 0) {
                balance -= 2;
            } else if (Digits.count(masks[peer]) > 1 && !seesFilled(peer, digit)) {
                balance++;
            }
        }
        return balance > 0;
    }

    /** Returns whether the filled cells leave several solutions, and only one with these cells too. */
    boolean areNeeded(List<Integer> cells, SolutionCounter counter) {
        int[] candidates = new int[masks.length];
        Arrays.setAll(candidates, cell -> filled[cell] ? masks[cell] : Digits.all(geometry.size()));
        if (counter.count(geometry, candidates, 2, PATIENCE) != 2) {
            return false;
        }
        cells.forEach(cell -> candidates[cell] = masks[cell]);
        return counter.count(geometry, candidates, 2, PATIENCE) == 1;
    }

    /** Returns a peer that still lists the cell's digit. */
    int listingPeer(int cell) {
        return Arrays.stream(geometry.peers(cell))
                .filter(peer -> masks[peer] != masks[cell] && (masks[peer] & masks[cell]) != 0)
                .findFirst()
                .orElse(cell);
    }

    private boolean seesFilled(int cell, int digit) {
        return Arrays.stream(geometry.peers(cell)).anyMatch(peer -> filled[peer] && masks[peer] == digit);
    }
}
