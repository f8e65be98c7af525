package org.whydoku.engine.judge;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.engine.trace.Premises;

/** The candidates of a board's empty cells, as sets. Each set that is returned is sorted. */
final class Candidates {
    private final Board board;
    private final Geometry geometry;

    Candidates(Board board) {
        this.board = board;
        geometry = board.geometry();
    }

    static IntList of(int... candidates) {
        return IntArrayList.newListWith(candidates).distinct().sortThis();
    }

    static IntList union(IntList first, IntList second) {
        return IntArrayList.newList(first).withAll(second).distinct().sortThis();
    }

    static IntList cellsOf(IntList candidates) {
        return of(Arrays.stream(candidates.toArray()).map(Candidate::cell).toArray());
    }

    static int digitsOf(IntList candidates) {
        return Arrays.stream(candidates.toArray())
                .map(candidate -> Digits.of(Candidate.digit(candidate)))
                .reduce(0, (first, second) -> first | second);
    }

    Geometry geometry() {
        return geometry;
    }

    boolean isLive(int candidate) {
        return board.has(Candidate.cell(candidate), Candidate.digit(candidate));
    }

    IntList live(IntList candidates) {
        return of(candidates.select(this::isLive).toArray());
    }

    IntList all() {
        return inCells(of(IntStream.range(0, geometry.cellCount()).toArray()));
    }

    IntList inCells(IntList cells) {
        IntArrayList found = new IntArrayList();
        cells.each(cell -> found.addAll(members(Truth.ofCell(cell))));
        return found.sortThis();
    }

    IntList members(int truth) {
        return of(IntStream.range(0, geometry.size())
                .map(index -> Premises.member(geometry, truth, index))
                .filter(this::isLive)
                .toArray());
    }

    /** Returns the truths that a candidate belongs to: its cell, then its digit in each house. */
    IntList truthsOf(int candidate) {
        IntArrayList truths = IntArrayList.newListWith(Truth.ofCell(Candidate.cell(candidate)));
        for (int house : geometry.housesOf(Candidate.cell(candidate))) {
            truths.add(Truth.ofHouse(house, Candidate.digit(candidate)));
        }
        return truths;
    }

    /** Returns a truth of which the live candidate is the last, if there is one. */
    OptionalInt lastOf(int candidate) {
        return Arrays.stream(truthsOf(candidate).toArray())
                .filter(truth -> isLive(candidate) && members(truth).size() == 1)
                .findFirst();
    }

    /** Returns the houses that hold all of the cells, of which there is at least one. */
    IntList housesHolding(IntList cells) {
        return of(geometry.housesOf(cells.getFirst()))
                .select(house -> cells.allSatisfy(cell -> geometry.indexIn(house, cell) >= 0));
    }

    boolean conflict(int first, int second) {
        return Candidate.cell(first) == Candidate.cell(second)
                ? first != second
                : Candidate.digit(first) == Candidate.digit(second)
                        && geometry.sees(Candidate.cell(first), Candidate.cell(second));
    }

    /** Returns whether no candidate of one set can be true together with one of the other. */
    boolean conflict(IntList first, IntList second) {
        return first.allSatisfy(one -> second.allSatisfy(other -> conflict(one, other)));
    }

    /** Returns what is false if any one of these is true. */
    IntList against(IntList candidates) {
        return all().select(victim -> candidates.allSatisfy(candidate -> conflict(victim, candidate)));
    }
}
