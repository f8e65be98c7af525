package org.whydoku.toolkit.uniqueness;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Places;

/**
 * Finds the deadly loops of two digits in six or more empty cells. Starting from a cell with just those
 * digits, it gives a partner to each cell that is alone in one of its houses. A cell may lack one of the digits, as long
 * as one way to fill the loop is left.
 *
 */
public final class LoopSearch {
    private static final int MIN_CELLS = 6;
    private static final int MAX_GUARDED = 2;
    private static final int EMPTY = -1;
    private static final int FULL = -2;
    private static final int BOTH_FILLINGS = 3;

    private final Board board;
    private final Geometry geometry;
    private final DeadlyPattern pattern;

    // For each house: EMPTY, FULL, or the side (0 or 1) of its one cell. The cells of a side hold the same digit.
    private final int[] waiting;
    private int low;
    private int high;
    private int pair;

    private int maxGuarded;

    private LoopSearch(Board board) {
        this.board = board;
        geometry = board.geometry();
        pattern = new DeadlyPattern(board);
        waiting = new int[geometry.houseCount()];
    }

    /** Returns the board's one search. */
    public static LoopSearch on(Board board) {
        return board.shared(LoopSearch.class, LoopSearch::new);
    }

    /** Visits, once each, the loops whose guardians lie in one or two cells or are all the same digit. */
    public void search(Findings findings, PatternVisitor visitor) {
        pattern.truncate(0);
        Arrays.fill(waiting, EMPTY);
        CellSet bivalue = Places.on(board).bivalue();
        for (int cell = bivalue.first(); cell >= 0; cell = bivalue.after(cell)) {
            pair = board.candidates(cell);
            low = Digits.first(pair);
            high = Digits.first(pair & (pair - 1));
            maxGuarded = twinsFrom(cell, bivalue) + MAX_GUARDED < MIN_CELLS ? 0 : MAX_GUARDED;
            if (!findings.spend(geometry.size()) || !tryCell(cell, 0, BOTH_FILLINGS, 0, 0, findings, visitor)) {
                return;
            }
        }
    }

    /** Counts the cells with just the pair. With too few, only a loop whose guardians are all one digit can be long enough. */
    private int twinsFrom(int start, CellSet bivalue) {
        int count = 0;
        for (int cell = start; cell >= 0; cell = bivalue.after(cell)) {
            count += board.candidates(cell) == pair ? 1 : 0;
        }
        return count;
    }

    private boolean tryCell(
            int cell, int side, int fillings, int guarded, int extras, Findings findings, PatternVisitor visitor) {
        int candidates = board.candidates(cell);
        // Filling 1 gives side 0 the low digit, and filling 2 gives it the high one.
        int allowed = (Digits.has(candidates, low) ? 1 << side : 0) | (Digits.has(candidates, high) ? 2 >> side : 0);
        int nowGuarded = (candidates & ~pair) == 0 ? guarded : guarded + 1;
        int nowExtras = extras | (candidates & ~pair);
        if ((fillings & allowed) == 0
                || (nowGuarded > maxGuarded && Digits.count(nowExtras) > 1)
                || (candidates == pair && pattern.size() > 0 && cell < pattern.cell(0))
                || !fits(cell, side)) {
            return true;
        }
        enter(cell, side);
        boolean goOn = extend(fillings & allowed, nowGuarded, nowExtras, findings, visitor);
        leave(cell, side);
        return goOn;
    }

    private boolean extend(int fillings, int guarded, int extras, Findings findings, PatternVisitor visitor) {
        int house = firstWaitingHouse();
        if (house < 0) {
            return pattern.size() < MIN_CELLS || guarded == 0 || !pattern.isSwapAllowed() || visitor.visit(pattern);
        }

        int side = 1 - waiting[house];
        for (int rest = board.positions(house, low) | board.positions(house, high); rest != 0; rest &= rest - 1) {
            int cell = geometry.cellAt(house, Integer.numberOfTrailingZeros(rest));
            if (pattern.pair(cell) == 0 && !tryCell(cell, side, fillings, guarded, extras, findings, visitor)) {
                return false;
            }
        }
        return findings.spend(geometry.size());
    }

    private int firstWaitingHouse() {
        for (int index = 0; index < pattern.size(); index++) {
            int cell = pattern.cell(index);
            for (int nth = 0; nth < geometry.houseCountOf(cell); nth++) {
                if (waiting[geometry.houseOf(cell, nth)] >= 0) {
                    return geometry.houseOf(cell, nth);
                }
            }
        }
        return -1;
    }

    private boolean fits(int cell, int side) {
        for (int nth = 0; nth < geometry.houseCountOf(cell); nth++) {
            int state = waiting[geometry.houseOf(cell, nth)];
            if (state == FULL || state == side) {
                return false;
            }
        }
        return true;
    }

    private void enter(int cell, int side) {
        pattern.add(cell, pair);
        for (int nth = 0; nth < geometry.houseCountOf(cell); nth++) {
            int house = geometry.houseOf(cell, nth);
            waiting[house] = waiting[house] == EMPTY ? side : FULL;
        }
    }

    private void leave(int cell, int side) {
        pattern.truncate(pattern.size() - 1);
        for (int nth = 0; nth < geometry.houseCountOf(cell); nth++) {
            int house = geometry.houseOf(cell, nth);
            waiting[house] = waiting[house] == FULL ? 1 - side : EMPTY;
        }
    }
}
