package org.whydoku.toolkit.als;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.Overlap;

/**
 * A <em>tail</em> of an almost locked set is a cell outside its house that shares all its digits but one with the set:
 * for each, one house holds the tail and all the set's places. With it, the set is almost locked still, around a corner.
 */
public final class Tails {
    /** Stands for no cell and for no house. */
    public static final int NONE = -1;

    private final Board board;
    private final Geometry geometry;
    private final int[] cells;
    private final int[] cellDigits;
    private int house;

    /** Makes scratch space for one board. */
    public Tails(Board board) {
        this.board = board;
        geometry = board.geometry();
        cells = new int[geometry.cellCount()];
        cellDigits = new int[cells.length];
    }

    /** Lists the cells that might be a tail of a set in the house, and returns how many there are. */
    public int listFor(int newHouse) {
        house = newHouse;
        int open = 0;
        for (int index = 0; index < geometry.size(); index++) {
            open |= board.candidates(geometry.cellAt(house, index)) == 0 ? 0 : 1 << index;
        }
        int count = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            if (Digits.count(board.candidates(cell)) > 2
                    && geometry.indexIn(house, cell) < 0
                    && (geometry.peersIn(house, cell) & open) != 0) {
                cells[count] = cell;
                cellDigits[count++] = board.candidates(cell);
            }
        }
        return count;
    }

    /** Returns the listed cell with this index if it is a tail of the set at these positions, and else NONE. */
    public int tail(int index, int positions, int digits) {
        int cell = cells[index];
        int seen = positions & geometry.peersIn(house, cell);
        // A cell that sees the whole set makes an ordinary larger one, in another house.
        if (seen == 0 || seen == positions || Digits.count(cellDigits[index] & ~digits) > 1) {
            return NONE;
        }
        return Digits.count(cellDigits[index] & ~sharedDigits(board, cell, house, positions)) == 1 ? cell : NONE;
    }

    /** Returns the cell's {@link Digits} that the set at these positions has too, all in one house with the cell. */
    public static int sharedDigits(Board board, int cell, int house, int positions) {
        int unseen = ~board.geometry().peersIn(house, cell);
        int shared = 0;
        for (int rest = board.candidates(cell); rest != 0; rest &= rest - 1) {
            int places = positions & board.positions(house, Digits.first(rest));
            if (places != 0 && (places & unseen) == 0 && houseWith(board.geometry(), cell, house, places) != NONE) {
                shared |= Integer.lowestOneBit(rest);
            }
        }
        return shared;
    }

    /** Returns the first house that holds the cell and these positions of another house, or NONE. */
    public static int houseWith(Geometry geometry, int cell, int house, int positions) {
        for (int index = 0; index < geometry.houseCountOf(cell); index++) {
            int other = geometry.houseOf(cell, index);
            if (Overlap.of(geometry, house, positions, other) != 0) {
                return other;
            }
        }
        return NONE;
    }
}
