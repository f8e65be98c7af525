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
 * One almost locked set, copied from a board for use in a step. Its candidates fall into <em>parts</em> that can each
 * fill one cell, and there is one part more than there are cells, so it can lack one part, never two. A part is named
 * by its digit, or is {@link #TAIL}. Immutable.
 */
public final class AlmostLockedSet {
    /** The part that is a tail's own digit, which the other cells may have as well. */
    public static final int TAIL = 0;

    private final Geometry geometry;
    private final int house;
    private final int tail;
    private final int[] cells;
    /** For each part, its {@link Board#positions} in the house. */
    private final int[] places;

    private final int digits;
    private final int sharedWithTail;
    private final int tailDigit;

    /** Copies the cells at these {@link Board#positions} of the house. */
    public AlmostLockedSet(Board board, int house, int positions) {
        this(board, house, positions, Tails.NONE);
    }

    /** Copies those cells and one of their {@link Tails}, unless that is {@link Tails#NONE}. */
    public AlmostLockedSet(Board board, int house, int positions, int tail) {
        geometry = board.geometry();
        this.house = house;
        this.tail = tail;
        cells = new int[Integer.bitCount(positions) + (tail == Tails.NONE ? 0 : 1)];
        int union = 0;
        for (int next = 0, rest = positions; next < cells.length; next++, rest &= rest - 1) {
            cells[next] = rest == 0 ? tail : geometry.cellAt(house, Integer.numberOfTrailingZeros(rest));
            union |= rest == 0 ? 0 : board.candidates(cells[next]);
        }
        digits = union;
        places = new int[geometry.size() + 1];
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            places[Digits.first(rest)] = positions & board.positions(house, Digits.first(rest));
        }
        sharedWithTail = tail == Tails.NONE ? 0 : Tails.sharedDigits(board, tail, house, positions);
        tailDigit = tail == Tails.NONE ? 0 : Digits.first(board.candidates(tail) & ~sharedWithTail);
    }

    /** Returns the number of cells. */
    public int size() {
        return cells.length;
    }

    /** Returns the {@link Digits} of the cells in the house. */
    public int digits() {
        return digits;
    }

    /** Returns the parts. */
    public int[] parts() {
        int[] parts = Arrays.copyOf(Digits.toArray(digits), cells.length + 1);
        if (tail != Tails.NONE) {
            parts[cells.length] = TAIL;
        }
        return parts;
    }

    /** Returns the part that one of the set's {@link Candidate}s belongs to. */
    public int partOf(int candidate) {
        return tail != Tails.NONE && candidate == Candidate.of(tail, tailDigit) ? TAIL : Candidate.digit(candidate);
    }

    /** Returns the {@link Candidate}s of a part. */
    public int[] candidates(int part) {
        if (part == TAIL) {
            return new int[] {Candidate.of(tail, tailDigit)};
        }
        int[] found = new int[Integer.bitCount(places[part]) + (Digits.has(sharedWithTail, part) ? 1 : 0)];
        for (int next = 0, rest = places[part]; next < found.length; next++, rest &= rest - 1) {
            int cell = rest == 0 ? tail : geometry.cellAt(house, Integer.numberOfTrailingZeros(rest));
            found[next] = Candidate.of(cell, part);
        }
        return found;
    }

    /** Refutes a state in which the set has lost both parts. */
    public Proof cannotLack(int first, int second) {
        if (cells.length == 1) {
            return Proof.empty(Truth.ofCell(cells[0]));
        }
        int[] truths = new int[cells.length];
        for (int index = 0; index < cells.length; index++) {
            truths[index] = Truth.ofCell(cells[index]);
        }
        int[] links = new int[cells.length - 1];
        int next = 0;
        for (int part : parts()) {
            if (part != first && part != second) {
                links[next++] = linkOver(part);
            }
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
        return other instanceof AlmostLockedSet set && tail == set.tail && Arrays.equals(cells, set.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }

    private int linkOver(int part) {
        if (part == TAIL) {
            return Truth.ofHouse(houseOfTailWithout(places[tailDigit]), tailDigit);
        }
        boolean shared = Digits.has(sharedWithTail, part);
        return Truth.ofHouse(shared ? Tails.houseWith(geometry, tail, house, places[part]) : house, part);
    }

    /** Any house of the tail would do for the proof, but one that holds no other part reads better. */
    private int houseOfTailWithout(int positions) {
        for (int other : geometry.housesOf(tail)) {
            boolean apart = true;
            for (int rest = positions; rest != 0; rest &= rest - 1) {
                apart &= geometry.indexIn(other, geometry.cellAt(house, Integer.numberOfTrailingZeros(rest))) < 0;
            }
            if (apart) {
                return other;
            }
        }
        return geometry.row(tail);
    }
}
