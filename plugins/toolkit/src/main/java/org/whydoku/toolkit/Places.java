package org.whydoku.toolkit;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;

/** Where each digit can still go, as sets. The sets are shared: read them, never change them. */
public final class Places {
    private final CellSet[] byDigit;
    private final CellSet[] doubtful;
    private final CellSet empty;
    private final CellSet bivalue;
    private long revision = Long.MIN_VALUE;

    private Places(Board board) {
        byDigit = CellSet.array(board.geometry(), board.geometry().size() + 1);
        doubtful = CellSet.array(board.geometry(), byDigit.length);
        empty = new CellSet(board.geometry());
        bivalue = new CellSet(board.geometry());
    }

    /** Returns the board's one index, brought up to date. */
    public static Places on(Board board) {
        Places places = board.shared(Places.class, Places::new);
        if (places.revision != board.revision()) {
            places.read(board);
        }
        return places;
    }

    /** Returns the empty cells that have the digit as a candidate. */
    public CellSet of(int digit) {
        return byDigit[digit];
    }

    /** Returns those of {@link #of} that a step might remove the digit from: it is not {@link Board#witnessed} there. */
    public CellSet doubtful(int digit) {
        return doubtful[digit];
    }

    /** Returns the cells that have no digit yet. */
    public CellSet empty() {
        return empty;
    }

    /** Returns the cells that have exactly two candidates. */
    public CellSet bivalue() {
        return bivalue;
    }

    private void read(Board board) {
        for (int digit = 1; digit < byDigit.length; digit++) {
            byDigit[digit].clear();
            doubtful[digit].clear();
        }
        empty.clear();
        bivalue.clear();
        for (int cell = 0; cell < board.geometry().cellCount(); cell++) {
            if (board.value(cell) == 0) {
                readCell(cell, board.candidates(cell), board.witnessed(cell));
            }
        }
        revision = board.revision();
    }

    private void readCell(int cell, int candidates, int witnessed) {
        empty.add(cell);
        if (Digits.count(candidates) == 2) {
            bivalue.add(cell);
        }
        for (int digit : Bits.digits(candidates)) {
            byDigit[digit].add(cell);
            if (!Digits.has(witnessed, digit)) {
                doubtful[digit].add(cell);
            }
        }
    }
}
