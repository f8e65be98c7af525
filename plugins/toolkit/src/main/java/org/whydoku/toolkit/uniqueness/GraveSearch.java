package org.whydoku.toolkit.uniqueness;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;

/**
 * Finds the bivalue universal graves of a position: the ways to keep two candidates in every empty cell so that each digit
 * has none or two places in every house.
 */
public final class GraveSearch {
    private final Board board;
    private final Geometry geometry;
    private final DeadlyPattern pattern;
    private final int[] crowded;

    // For each house, the digits that are in at least one of its pairs, and those that are in two.
    private final int[] once;
    private final int[] twice;
    private int crowdedCount;

    private GraveSearch(Board board) {
        this.board = board;
        geometry = board.geometry();
        pattern = new DeadlyPattern(board);
        crowded = new int[geometry.size()];
        once = new int[geometry.houseCount()];
        twice = new int[geometry.houseCount()];
    }

    /** Returns the board's one search. */
    public static GraveSearch on(Board board) {
        return board.shared(GraveSearch.class, GraveSearch::new);
    }

    /** Visits each grave, if at least one cell and at most a house's worth of cells have more than two candidates. */
    public void search(Findings findings, PatternVisitor visitor) {
        pattern.truncate(0);
        crowdedCount = 0;
        Arrays.fill(once, 0);
        Arrays.fill(twice, 0);
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int candidates = board.candidates(cell);
            if (Digits.count(candidates) > 2 && crowdedCount < crowded.length) {
                crowded[crowdedCount++] = cell;
            } else if (Digits.count(candidates) == 2 && (candidates & usedUp(cell)) == 0) {
                enter(cell, candidates);
            } else if (board.value(cell) == 0) {
                return;
            }
        }
        if (crowdedCount > 0) {
            choosePair(0, findings, visitor);
        }
    }

    private boolean choosePair(int index, Findings findings, PatternVisitor visitor) {
        if (!canBalance(index)) {
            return findings.spend(once.length);
        }
        if (index == crowdedCount) {
            return !pattern.isSwapAllowed() || visitor.visit(pattern);
        }
        int cell = crowded[index];
        for (int firsts = board.candidates(cell) & ~usedUp(cell); firsts != 0; firsts &= firsts - 1) {
            for (int seconds = firsts & (firsts - 1); seconds != 0; seconds &= seconds - 1) {
                int pair = Integer.lowestOneBit(firsts) | Integer.lowestOneBit(seconds);
                enter(cell, pair);
                boolean goOn = choosePair(index + 1, findings, visitor);
                leave(cell, pair);
                if (!goOn) {
                    return false;
                }
            }
        }
        return findings.spend(once.length);
    }

    /** Returns whether the crowded cells from an index on could give a second place to each digit that has one. */
    private boolean canBalance(int from) {
        for (int house = 0; house < once.length; house++) {
            int lonely = once[house] & ~twice[house];
            for (int index = from; lonely != 0 && index < crowdedCount; index++) {
                lonely &= geometry.indexIn(house, crowded[index]) < 0 ? -1 : ~board.candidates(crowded[index]);
            }
            if (lonely != 0) {
                return false;
            }
        }
        return true;
    }

    private int usedUp(int cell) {
        int digits = 0;
        for (int nth = 0; nth < geometry.houseCountOf(cell); nth++) {
            digits |= twice[geometry.houseOf(cell, nth)];
        }
        return digits;
    }

    private void enter(int cell, int pair) {
        pattern.add(cell, pair);
        for (int nth = 0; nth < geometry.houseCountOf(cell); nth++) {
            int house = geometry.houseOf(cell, nth);
            twice[house] |= once[house] & pair;
            once[house] |= pair;
        }
    }

    private void leave(int cell, int pair) {
        pattern.truncate(pattern.size() - 1);
        for (int nth = 0; nth < geometry.houseCountOf(cell); nth++) {
            int house = geometry.houseOf(cell, nth);
            once[house] &= ~pair | twice[house];
            twice[house] &= ~pair;
        }
    }
}
