package org.whydoku.plugins.exotic;

import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/**
 * Triple and quadruple fireworks.
 *
 * <p>A digit is a firework of a cell if, outside the cell's block, it has at most one place in the row and one in the column:
 * the wings. The block cannot serve both lines except at the cell, so the digit is in that cell or in a wing.
 */
@Extension
public final class Fireworks implements Strategy {
    @Override
    public Technique technique() {
        return Technique.builder("fireworks", Level.VERY_HARD, 250).rank(55).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Geometry geometry = board.geometry();
        for (int centre = 0; centre < geometry.cellCount(); centre++) {
            int fireworks = geometry.block(centre) < 0 ? 0 : fireworks(board, centre);
            if (Digits.count(fireworks) >= 2 && !tryWings(board, findings, centre, fireworks)) {
                return;
            }
        }
    }

    private static boolean tryWings(Board board, Findings findings, int centre, int fireworks) {
        Geometry geometry = board.geometry();
        for (int column = 0; column < geometry.size(); column++) {
            int rowWing = geometry.cell(geometry.row(centre), column);
            for (int row = 0; row < geometry.size() && isWing(board, centre, rowWing, fireworks); row++) {
                int columnWing = geometry.cell(row, geometry.column(centre));
                if (isWing(board, centre, columnWing, fireworks)) {
                    int digits = withWings(board, centre, rowWing, columnWing, fireworks);
                    if (!report(board, findings, centre, rowWing, columnWing, digits)) {
                        return false;
                    }
                }
            }
        }
        return findings.spend(geometry.cellCount());
    }

    private static boolean report(Board board, Findings findings, int centre, int rowWing, int columnWing, int digits) {
        Geometry geometry = board.geometry();
        if (Digits.count(digits) == 3) {
            StepBuilder step = findings.step().variant("triple");
            cite(step, board, "centre", centre, digits);
            return citeWings(step, rowWing, columnWing, digits).report();
        }
        int opposite = geometry.cell(geometry.row(columnWing), geometry.column(rowWing));
        if (Digits.count(digits) != 2 || opposite < centre) {
            return true;
        }
        int others = withWings(board, opposite, rowWing, columnWing, fireworks(board, opposite) & ~digits);
        if (Digits.count(others) != 2) {
            return true;
        }
        StepBuilder step = findings.step().variant("quadruple");
        cite(step, board, "centre", centre, digits);
        cite(step, board, "opposite", opposite, others);
        return citeWings(step, rowWing, columnWing, digits | others).report();
    }

    private static void cite(StepBuilder step, Board board, String role, int centre, int digits) {
        Geometry geometry = board.geometry();
        int block = geometry.block(centre);
        for (int digit : Digits.toArray(digits)) {
            step.houseTruth(role + "-lines", geometry.row(centre), digit)
                    .houseTruth(role + "-lines", columnOf(geometry, centre), digit)
                    .houseLink(role + "-block", block, digit);
        }
        step.cellLink(role, centre)
                .digits(role, digits)
                .markCandidates(role, centre, digits)
                .eliminateAll(centre, ~digits);
        for (int cell : geometry.house(block).cells()) {
            if (geometry.row(cell) != geometry.row(centre) && geometry.column(cell) != geometry.column(centre)) {
                step.eliminateAll(cell, digits);
            }
        }
    }

    private static StepBuilder citeWings(StepBuilder step, int rowWing, int columnWing, int digits) {
        for (int wing : new int[] {rowWing, columnWing}) {
            step.cellLink("wings", wing).markCandidates("wings", wing, digits).eliminateAll(wing, ~digits);
        }
        return step;
    }

    /** Returns the digits that both of the cell's lines need, with at most one place outside its block in each. */
    private static int fireworks(Board board, int centre) {
        Geometry geometry = board.geometry();
        int digits = board.value(centre) == 0 ? Digits.all(geometry.size()) : 0;
        for (int turn = 0; turn < 2; turn++) {
            int line = turn == 0 ? geometry.row(centre) : columnOf(geometry, centre);
            int open = 0;
            int outside = 0;
            for (int index = 0; index < geometry.size() && digits != 0; index++) {
                int cell = geometry.cellAt(line, index);
                open |= board.candidates(cell);
                if (geometry.block(cell) != geometry.block(centre)) {
                    digits &= ~(outside & board.candidates(cell));
                    outside |= board.candidates(cell);
                }
            }
            digits &= open;
        }
        return digits;
    }

    private static boolean isWing(Board board, int centre, int cell, int digits) {
        return (board.candidates(cell) & digits) != 0
                && board.geometry().block(cell) != board.geometry().block(centre);
    }

    /** Returns the centre's fireworks that have no wings but these; none unless both are in use. */
    private static int withWings(Board board, int centre, int oneWing, int otherWing, int fireworks) {
        Geometry geometry = board.geometry();
        int digits = fireworks;
        for (int line : new int[] {geometry.row(centre), columnOf(geometry, centre)}) {
            for (int index = 0; index < geometry.size(); index++) {
                int cell = geometry.cellAt(line, index);
                if (cell != oneWing && cell != otherWing && isWing(board, centre, cell, digits)) {
                    digits &= ~board.candidates(cell);
                }
            }
        }
        return isWing(board, centre, oneWing, digits) && isWing(board, centre, otherWing, digits) ? digits : 0;
    }

    private static int columnOf(Geometry geometry, int cell) {
        return geometry.size() + geometry.column(cell);
    }
}
