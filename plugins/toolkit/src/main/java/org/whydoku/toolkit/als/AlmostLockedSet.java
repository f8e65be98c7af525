package org.whydoku.toolkit.als;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.StepBuilder;

/**
 * One almost locked set, copied from a board for use in a step. No digit can repeat in it, so it can lack one of its
 * digits, never two. Immutable.
 */
public final class AlmostLockedSet {
    private final Geometry geometry;
    private final int house;
    private final int[] cells;
    private final int[] cellDigits;
    private final int digits;

    /** Copies the cells at these {@link Board#positions} of the house. */
    public AlmostLockedSet(Board board, int house, int positions) {
        this(board, house, positions, Tails.NONE);
    }

    /** Copies those cells and one of their {@link Tails}, unless that is {@link Tails#NONE}. */
    public AlmostLockedSet(Board board, int house, int positions, int tail) {
        geometry = board.geometry();
        this.house = house;
        cells = new int[Integer.bitCount(positions) + (tail == Tails.NONE ? 0 : 1)];
        cellDigits = new int[cells.length];
        int union = 0;
        for (int next = 0, rest = positions; next < cells.length; next++, rest &= rest - 1) {
            cells[next] = rest == 0 ? tail : geometry.cellAt(house, Integer.numberOfTrailingZeros(rest));
            cellDigits[next] = board.candidates(cells[next]);
            union |= cellDigits[next];
        }
        digits = union;
    }

    /** Returns the number of cells. */
    public int size() {
        return cells.length;
    }

    /** Returns the {@link Digits}: one more than there are cells. */
    public int digits() {
        return digits;
    }

    /** Returns the set's {@link Candidate}s of one digit. */
    public int[] candidates(int digit) {
        int[] found = new int[cells.length];
        int count = 0;
        for (int index = 0; index < cells.length; index++) {
            if (Digits.has(cellDigits[index], digit)) {
                found[count++] = Candidate.of(cells[index], digit);
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** Refutes a state in which the set has lost both digits. */
    public Proof cannotLack(int first, int second) {
        if (cells.length == 1) {
            return Proof.empty(Truth.ofCell(cells[0]));
        }
        int[] truths = new int[cells.length];
        for (int index = 0; index < cells.length; index++) {
            truths[index] = Truth.ofCell(cells[index]);
        }
        int[] links = Digits.toArray(digits & ~Digits.of(first) & ~Digits.of(second));
        for (int index = 0; index < links.length; index++) {
            links[index] = Truth.ofHouse(houseOf(links[index]), links[index]);
        }
        return Proof.cover(truths, links);
    }

    /** Marks the cells in a role. */
    public void mark(StepBuilder step, String role) {
        for (int cell : cells) {
            step.markCell(role, cell);
        }
    }

    /** Returns whether the other is a set of the same cells. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AlmostLockedSet set && Arrays.equals(cells, set.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }

    private int houseOf(int digit) {
        int last = cells.length - 1;
        if (geometry.indexIn(house, cells[last]) >= 0 || !Digits.has(cellDigits[last], digit)) {
            return house;
        }
        int places = 0;
        for (int index = 0; index < last; index++) {
            places |= Digits.has(cellDigits[index], digit) ? 1 << geometry.indexIn(house, cells[index]) : 0;
        }
        return Tails.houseWith(geometry, cells[last], house, places);
    }
}
