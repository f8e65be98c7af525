package org.whydoku.plugins.uniqueness;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;

/**
 * The deadly rectangles of a position that have a corner without guardians, found once for all the techniques that use
 * them. The other corners may lack one of the two digits, as long as one way to fill the rectangle is left.
 */
final class Rectangles {
    private static final int CORNERS = 4;

    private final Board board;
    private final Geometry geometry;
    private final DeadlyPattern pattern;
    private int[] corners = new int[16 * CORNERS];
    private int count;
    private int work;
    private long revision = Long.MIN_VALUE;

    private Rectangles(Board board) {
        this.board = board;
        geometry = board.geometry();
        pattern = new DeadlyPattern(board);
    }

    static Rectangles on(Board board) {
        Rectangles rectangles = board.shared(Rectangles.class, Rectangles::new);
        if (rectangles.revision != board.revision()) {
            rectangles.read();
        }
        return rectangles;
    }

    int count() {
        return count;
    }

    /** Returns what the list cost, in budget units. */
    int work() {
        return work;
    }

    /**
     * Corner 0 has no guardians. Corner {@code n} shares its row with {@code n ^ 1} and its column with {@code n ^ 2},
     * and faces {@code n ^ 3}.
     */
    DeadlyPattern get(int index) {
        int pair = board.candidates(corners[index * CORNERS]);
        pattern.truncate(0);
        for (int corner = 0; corner < CORNERS; corner++) {
            pattern.add(corners[index * CORNERS + corner], pair);
        }
        return pattern;
    }

    private void read() {
        count = 0;
        work = 0;
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            if (Digits.count(board.candidates(cell)) == 2) {
                searchFrom(cell, board.candidates(cell));
            }
        }
        revision = board.revision();
    }

    private void searchFrom(int cell, int pair) {
        int row = geometry.row(cell);
        int column = geometry.column(cell);
        int rows = places(geometry.size() + column, pair) & ~(1 << row);
        for (int columns = places(row, pair) & ~(1 << column); columns != 0; columns &= columns - 1) {
            int offset = Integer.numberOfTrailingZeros(columns) - column;
            boolean rowInBlock = geometry.block(cell + offset) == geometry.block(cell);
            for (int rest = rows; rest != 0; rest &= rest - 1) {
                int inColumn = geometry.cell(Integer.numberOfTrailingZeros(rest), column);
                if (rowInBlock || geometry.block(inColumn) == geometry.block(cell)) {
                    consider(cell, cell + offset, inColumn, inColumn + offset);
                }
            }
            work += Integer.bitCount(rows);
        }
    }

    private int places(int house, int pair) {
        return board.positions(house, Digits.first(pair)) | board.positions(house, Digits.first(pair & (pair - 1)));
    }

    private void consider(int cell, int inRow, int inColumn, int opposite) {
        int pair = board.candidates(cell);
        int ownDiagonal = pair & board.candidates(opposite);
        int otherDiagonal = pair & board.candidates(inRow) & board.candidates(inColumn);
        boolean canBeFilled = ownDiagonal != 0
                && otherDiagonal != 0
                && (ownDiagonal | otherDiagonal) == pair
                && !geometry.sees(cell, opposite)
                && !geometry.sees(inRow, inColumn);
        if (!canBeFilled
                || isEarlierStart(inRow, cell)
                || isEarlierStart(inColumn, cell)
                || isEarlierStart(opposite, cell)) {
            return;
        }
        if (corners.length == count * CORNERS) {
            corners = Arrays.copyOf(corners, 2 * corners.length);
        }
        corners[count * CORNERS] = cell;
        corners[count * CORNERS + 1] = inRow;
        corners[count * CORNERS + 2] = inColumn;
        corners[count * CORNERS + 3] = opposite;
        if (isUseful(get(count), pair) && pattern.isDeadly()) {
            count++;
        }
    }

    private boolean isEarlierStart(int corner, int start) {
        return corner < start && board.candidates(corner) == board.candidates(start);
    }

    /** Most rectangles have three guarded corners, which only type 5 and the hidden rectangle can use. */
    private boolean isUseful(DeadlyPattern rectangle, int pair) {
        int guarded = rectangle.guardedCount();
        if (guarded < 3 || Digits.count(rectangle.guardianDigits()) == 1) {
            return guarded > 0;
        }
        for (int rest = pair; rest != 0; rest &= rest - 1) {
            if (GuardianRules.strongLink(board, rectangle.cell(3), rectangle.cell(1), Digits.first(rest)) >= 0) {
                return true;
            }
        }
        return false;
    }
}
