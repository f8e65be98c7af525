package org.whydoku.plugins.exotic;

import java.util.Arrays;
import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.House;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/**
 * The multi-sector locked set: the empty cells where some rows and columns cross, if they are as many as the houses that
 * it takes to cover them digit by digit. Each of those houses then has its digit inside the set.
 */
@Extension
public final class Msls implements Strategy {
    private static final long BUDGET = 1_000_000;

    private final long[] placesOf = new long[Geometry.MAX_SIZE + 1];

    @Override
    public Technique technique() {
        return Technique.builder("msls", Level.EXTREME, 480)
                .rank(40)
                .budget(BUDGET)
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        board.shared(Crossings.class, Crossings::new)
                .search(
                        findings,
                        (rows, columns) -> !isLocked(board, rows, columns) || report(board, findings, rows, columns));
    }

    private boolean isLocked(Board board, int rows, int columns) {
        HouseCover cover = HouseCover.on(board);
        int size = board.geometry().size();
        int spare = list(board, cover, rows, columns);
        for (int digit = 1; digit <= size; digit++) {
            spare -= cover.apart(placesOf[digit]);
        }
        for (int digit = 1; digit <= size && spare >= 0; digit++) {
            int least = cover.apart(placesOf[digit]);
            spare -= cover.fewest(placesOf[digit], least + spare) - least;
        }
        return spare == 0;
    }

    /** Lists the empty cells of the crossing, notes where each digit is among them, and returns their number. */
    private int list(Board board, HouseCover cover, int rows, int columns) {
        Arrays.fill(placesOf, 0);
        int count = 0;
        for (int rowsLeft = rows; rowsLeft != 0; rowsLeft &= rowsLeft - 1) {
            for (int columnsLeft = columns; columnsLeft != 0; columnsLeft &= columnsLeft - 1) {
                int cell = board.geometry()
                        .cell(Integer.numberOfTrailingZeros(rowsLeft), Integer.numberOfTrailingZeros(columnsLeft));
                long bit = board.candidates(cell) == 0 ? 0 : cover.add(cell);
                count += Long.bitCount(bit);
                for (int rest = board.candidates(cell); rest != 0; rest &= rest - 1) {
                    placesOf[Digits.first(rest)] |= bit;
                }
            }
        }
        return count;
    }

    private boolean report(Board board, Findings findings, int rows, int columns) {
        Geometry geometry = board.geometry();
        StepBuilder step = findings.step();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            if (board.candidates(cell) != 0 && isCrossing(geometry, rows, columns, cell)) {
                step.cellTruth("set", cell);
            }
        }
        HouseCover cover = HouseCover.on(board);
        list(board, cover, rows, columns);
        for (int digit = 1; digit <= geometry.size(); digit++) {
            int count = cover.fewest(placesOf[digit], Crossings.MOST_LINES);
            for (int index = 0; index < count; index++) {
                citeLink(step, geometry, rows, columns, cover.house(index), digit);
            }
        }
        return step.report();
    }

    private static void citeLink(StepBuilder step, Geometry geometry, int rows, int columns, int house, int digit) {
        House link = geometry.house(house);
        String role = link.isLine() ? link.kind() + "s" : "others";
        step.houseLink(role, house, digit);
        for (int cell : link.cells()) {
            if (isCrossing(geometry, rows, columns, cell)) {
                step.markCandidates(role, cell, Digits.of(digit));
            } else {
                step.eliminate(cell, digit);
            }
        }
    }

    private static boolean isCrossing(Geometry geometry, int rows, int columns, int cell) {
        return (rows >> geometry.row(cell) & columns >> geometry.column(cell) & 1) != 0;
    }
}
