package org.whydoku.plugins.uniqueness;

import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;

/** A deadly rectangle of which some corners are already filled, but by the solver and not by clues. */
@Extension
public final class AvoidableRectangle implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("avoidable-rectangle", Level.HARD, 100)
                .rank(170)
                .assumesUniqueness()
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        DeadlyPattern rectangle = board.shared(DeadlyPattern.class, DeadlyPattern::new);
        for (int cell = 0; cell < board.geometry().cellCount(); cell++) {
            if (board.value(cell) != 0 && !board.isGiven(cell) && !searchFrom(cell, rectangle, findings)) {
                return;
            }
        }
    }

    /** The opposite corner must be empty and able to repeat the digit, or else be one of two filled opposite corners. */
    private static boolean searchFrom(int filled, DeadlyPattern rectangle, Findings findings) {
        Board board = rectangle.board();
        Geometry geometry = board.geometry();
        int digit = board.value(filled);
        int ownRow = geometry.row(filled);
        int ownColumn = geometry.column(filled);
        int openColumns = 0;
        int columnsInBlock = 0;
        for (int column = 0; column < geometry.size(); column++) {
            int inRow = geometry.cell(ownRow, column);
            openColumns |= column == ownColumn || board.isGiven(inRow) ? 0 : 1 << column;
            columnsInBlock |= geometry.block(inRow) == geometry.block(filled) ? 1 << column : 0;
        }
        for (int row = 0; row < geometry.size(); row++) {
            int inColumn = geometry.cell(row, ownColumn);
            if (row == ownRow || board.isGiven(inColumn)) {
                continue;
            }
            int columns = openColumns & (geometry.block(inColumn) == geometry.block(filled) ? -1 : columnsInBlock);
            for (; columns != 0; columns &= columns - 1) {
                int offset = Integer.numberOfTrailingZeros(columns) - ownColumn;
                if (Digits.has(DeadlyPattern.options(board, inColumn + offset), digit)
                        && !tryCorners(rectangle, filled, filled + offset, inColumn, inColumn + offset, findings)) {
                    return false;
                }
            }
        }
        return findings.spend(4L * geometry.size());
    }

    private static boolean tryCorners(
            DeadlyPattern rectangle, int filled, int inRow, int inColumn, int opposite, Findings findings) {
        Board board = rectangle.board();
        int seconds = DeadlyPattern.options(board, inRow) & DeadlyPattern.options(board, inColumn);
        for (int rest = seconds & ~Digits.of(board.value(filled)); rest != 0; rest &= rest - 1) {
            int pair = Digits.of(board.value(filled)) | Integer.lowestOneBit(rest);
            rectangle.truncate(0);
            rectangle.add(filled, pair);
            rectangle.add(inRow, pair);
            rectangle.add(inColumn, pair);
            rectangle.add(opposite, pair);
            boolean useful = rectangle.guardedCount() == 1 || Digits.count(rectangle.guardianDigits()) == 1;
            if (useful
                    && rectangle.isDeadly()
                    && !(GuardianRules.oneCell(rectangle, findings, null)
                            && GuardianRules.oneDigit(rectangle, findings, "type-2"))) {
                return false;
            }
        }
        return true;
    }
}
