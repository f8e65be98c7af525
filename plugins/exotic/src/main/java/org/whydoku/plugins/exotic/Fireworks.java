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
 * <p>A digit is a firework of a cell if, outside the cell's block, it has one place in the row and one in the column:
 * the wings. The block cannot serve both lines except at the cell, so the digit is in that cell or in a wing.
 */
@Extension
public final class Fireworks implements Strategy {
    private static final int NONE = -1;

    @Override
    public Technique technique() {
        return Technique.builder("fireworks", Level.VERY_HARD, 360).rank(170).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Geometry geometry = board.geometry();
        for (int centre = 0; centre < geometry.cellCount(); centre++) {
            int open = geometry.block(centre) == NONE || board.candidates(centre) == 0 ? 0 : fireworks(board, centre);
            while (Digits.count(open) >= 2) {
                int digit = Digits.first(open);
                int rowWing = wing(board, centre, geometry.row(centre), digit);
                int columnWing = wing(board, centre, columnOf(geometry, centre), digit);
                int digits = sharing(board, centre, rowWing, columnWing, open);
                open &= ~digits;
                if (!report(board, findings, centre, rowWing, columnWing, digits)) {
                    return;
                }
            }
        }
    }

    private static boolean report(Board board, Findings findings, int centre, int rowWing, int columnWing, int digits) {
        Geometry geometry = board.geometry();
        if (Digits.count(digits) == 3) {
            StepBuilder step = findings.step().variant("triple");
            cite(step, board, "centre", centre, digits);
            return citeWings(step, rowWing, columnWing, digits).report();
        }
        int opposite = geometry.cell(geometry.row(columnWing), geometry.column(rowWing));
        if (Digits.count(digits) != 2 || opposite < centre || board.candidates(opposite) == 0) {
            return true;
        }
        int others = sharing(board, opposite, rowWing, columnWing, fireworks(board, opposite) & ~digits);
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
        step.cellLink(role, centre).markCandidates(role, centre, digits).eliminateAll(centre, ~digits);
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

    private static int fireworks(Board board, int centre) {
        Geometry geometry = board.geometry();
        return onceOutside(board, centre, geometry.row(centre))
                & onceOutside(board, centre, columnOf(geometry, centre));
    }

    private static int onceOutside(Board board, int centre, int line) {
        Geometry geometry = board.geometry();
        int block = geometry.block(centre);
        int once = 0;
        int twice = 0;
        for (int index = 0; index < geometry.size(); index++) {
            int cell = geometry.cellAt(line, index);
            if (geometry.indexIn(block, cell) < 0) {
                twice |= once & board.candidates(cell);
                once |= board.candidates(cell);
            }
        }
        return once & ~twice;
    }

    /** Returns those of the centre's fireworks that have these wings. */
    private static int sharing(Board board, int centre, int oneWing, int otherWing, int fireworks) {
        Geometry geometry = board.geometry();
        int block = geometry.block(centre);
        boolean outside = geometry.block(oneWing) != block && geometry.block(otherWing) != block;
        return outside ? fireworks & board.candidates(oneWing) & board.candidates(otherWing) : 0;
    }

    private static int wing(Board board, int centre, int line, int digit) {
        Geometry geometry = board.geometry();
        for (int rest = board.positions(line, digit); rest != 0; rest &= rest - 1) {
            int cell = geometry.cellAt(line, Integer.numberOfTrailingZeros(rest));
            if (geometry.block(cell) != geometry.block(centre)) {
                return cell;
            }
        }
        return NONE;
    }

    private static int columnOf(Geometry geometry, int cell) {
        return geometry.size() + geometry.column(cell);
    }
}
