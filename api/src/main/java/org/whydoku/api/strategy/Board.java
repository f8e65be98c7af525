package org.whydoku.api.strategy;

import java.util.function.Function;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;

/** The position that a strategy searches. Only the host implements it. No method but {@link #shared} allocates. */
public interface Board {

    /** Returns the shape of the grid, which never changes for one board. */
    Geometry geometry();

    /** Returns the cell's given or placed digit, or 0. */
    int value(int cell);

    /** Returns the {@link Digits} still possible in an empty cell, and none for a filled cell. */
    int candidates(int cell);

    /**
     * Returns where the digit can still go in the house, with bit {@code i} set for {@code geometry().cellAt(house, i)}.
     * It is 0 once the digit is placed there.
     */
    int positions(int house, int digit);

    /** Returns the {@link Digits} that no cell of the house holds yet. */
    int missing(int house);

    /** Returns whether the cell's digit is a clue. */
    boolean isGiven(int cell);

    /** Returns the {@link Digits} that the cell's own clue allows: its given, a Sukaku's candidates, or else all. */
    int givenCandidates(int cell);

    /**
     * Returns {@link Digits} that the cell is known to hold in some solution of this position; possibly none. No valid
     * step removes one, so a costly search need not try.
     */
    int witnessed(int cell);

    /** Returns a number that rises with every change, undo and new puzzle included: the key for caches. */
    long revision();

    /**
     * Returns this board's one object of a class, making it on first use, so that a plugin's strategies can share an
     * index. The object lives as long as the board, and must refresh itself when the {@link #revision} has changed.
     */
    <T> T shared(Class<T> type, Function<Board, T> factory);

    /**
     * Returns the first cell from this one on that has exactly one candidate, or -1. The board notes such cells as they
     * arise, so asking costs less than looking.
     *
     * @since 1.1
     */
    default int nextLoneCell(int from) {
        for (int cell = from; cell < geometry().cellCount(); cell++) {
            if (Digits.count(candidates(cell)) == 1) {
                return cell;
            }
        }
        return -1;
    }

    /**
     * Returns the {@link Digits} that have exactly one place in the house. The board notes them as they arise.
     *
     * @since 1.1
     */
    default int loneDigits(int house) {
        int digits = 0;
        for (int digit = 1; digit <= geometry().size(); digit++) {
            digits |= Integer.bitCount(positions(house, digit)) == 1 ? Digits.of(digit) : 0;
        }
        return digits;
    }

    /** Returns whether the digit is a candidate of the cell. */
    default boolean has(int cell, int digit) {
        return Digits.has(candidates(cell), digit);
    }
}
