package org.whydoku.plugins.exotic;

import java.util.Arrays;
import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.Steps;

/**
 * An exocet with a target on a cross line outside the base's band. Without the two targets, each base digit has room for
 * only two of its three places on the cross lines, so the targets hold the base's digits.
 */
@Extension
public final class SeniorExocet implements Strategy {
    private static final int FEWEST_DIGITS = 3;
    private static final int MOST_DIGITS = 4;
    private static final int LINES = 3;

    @Override
    public Technique technique() {
        return Technique.builder("senior-exocet", Level.EXTREME, 470)
                .rank(25)
                .budget(2_000_000)
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        if (board.geometry().boxHeight() > 0 && new Search(board, findings, true).run()) {
            new Search(board, findings, false).run();
        }
    }

    /** The search along the rows or along the columns, with the names of the first. Methods return whether to go on. */
    private static final class Search {
        private final Board board;
        private final Geometry geometry;
        private final Findings findings;
        private final int firstRowHouse;
        private final int firstColumnHouse;
        private final int height;
        private final int width;
        private final int[] columns = new int[LINES];

        /** For each base digit and cross line, the rows where the digit could stand if it were in the base. */
        private final int[][] rows = new int[MOST_DIGITS][LINES];

        private int[] base = {};
        private int[] digits = {};
        private int baseRow;

        Search(Board board, Findings findings, boolean alongRows) {
            this.board = board;
            this.findings = findings;
            geometry = board.geometry();
            firstRowHouse = alongRows ? 0 : geometry.size();
            firstColumnHouse = geometry.size() - firstRowHouse;
            height = alongRows ? geometry.boxHeight() : geometry.boxWidth();
            width = alongRows ? geometry.boxWidth() : geometry.boxHeight();
        }

        boolean run() {
            for (baseRow = 0; baseRow < geometry.size(); baseRow++) {
                for (int left = 0; left < geometry.size(); left++) {
                    for (int right = left + 1; right % width != 0; right++) {
                        if (isBase(left, right) && !tryCrossLines(left, right)) {
                            return false;
                        }
                    }
                }
            }
            return true;
        }

        private boolean isBase(int left, int right) {
            base = new int[] {cell(baseRow, left), cell(baseRow, right)};
            digits = Bits.digits(board.candidates(base[0]) | board.candidates(base[1]));
            return board.value(base[0]) + board.value(base[1]) == 0
                    && digits.length >= FEWEST_DIGITS
                    && digits.length <= MOST_DIGITS;
        }

        private boolean tryCrossLines(int left, int right) {
            int box = left / width;
            for (int own = box * width; own < (box + 1) * width; own++) {
                for (int one = 0; one < geometry.size() && own != left && own != right; one++) {
                    for (int other = one + 1; other < geometry.size() && one / width != box; other++) {
                        if (other / width != box && !tryTargets(own, one, other)) {
                            return false;
                        }
                    }
                }
            }
            return true;
        }

        private boolean tryTargets(int own, int one, int other) {
            columns[0] = own;
            columns[1] = one;
            columns[2] = other;
            int band = ((1 << height) - 1) << (baseRow - baseRow % height);
            boolean hopeful = true;
            for (int index = 0; index < digits.length && hopeful; index++) {
                for (int line = 0; line < LINES; line++) {
                    rows[index][line] = placesOf(columns[line], digits[index]) & ~(line == 0 ? band : 1 << baseRow);
                }
                // Two rows and the two targets must hold all the places.
                hopeful = Integer.bitCount(rows[index][0] | rows[index][1] | rows[index][2]) <= 2 + 2;
            }
            int spots = hopeful ? LINES * geometry.size() : 0;
            for (int first = 0; first < spots; first++) {
                for (int second = first + 1; second < spots && isOpen(first); second++) {
                    boolean senior = (~band & (rowBit(first) | rowBit(second))) != 0;
                    if (senior && isOpen(second) && isCovered(first, second) && !report(first, second)) {
                        return false;
                    }
                }
            }
            return findings.spend(2L * LINES + (long) spots * spots / 2);
        }

        private int placesOf(int column, int digit) {
            int house = firstColumnHouse + column;
            int places = board.positions(house, digit);
            for (int row = 0; places == 0 && row < geometry.size(); row++) {
                places = board.value(cell(row, column)) == digit ? 1 << row : 0;
            }
            return places;
        }

        /** A spot numbers the cells of the cross lines row by row. */
        private boolean isOpen(int spot) {
            boolean holdsBaseDigit = false;
            for (int index = 0; index < digits.length; index++) {
                holdsBaseDigit |= (rows[index][spot % LINES] & rowBit(spot)) != 0;
            }
            return holdsBaseDigit && board.value(cellOf(spot)) == 0;
        }

        private boolean isCovered(int first, int second) {
            for (int index = 0; index < digits.length; index++) {
                if (Integer.bitCount(coverRows(index, first, second)) > 2) {
                    return false;
                }
            }
            return true;
        }

        private int coverRows(int index, int first, int second) {
            int cover = 0;
            for (int line = 0; line < LINES; line++) {
                int targets =
                        (first % LINES == line ? rowBit(first) : 0) | (second % LINES == line ? rowBit(second) : 0);
                cover |= rows[index][line] & ~targets;
            }
            return cover;
        }

        private boolean report(int first, int second) {
            int all = board.candidates(base[0]) | board.candidates(base[1]);
            StepBuilder step = findings.step().cellTruth("base", base[0]).cellTruth("base", base[1]);
            for (int index = 0; index < digits.length; index++) {
                String role = "cover#" + index;
                for (int row : Bits.indexes(coverRows(index, first, second))) {
                    step.markHouse(role, firstRowHouse + row).digits(role, Digits.of(digits[index]));
                }
            }
            for (int column : Arrays.stream(columns).sorted().toArray()) {
                Steps.houseTruths(step, "cross", firstColumnHouse + column, all);
            }
            for (int target : new int[] {cellOf(first), cellOf(second)}) {
                step.markCell("target", target)
                        .markCandidates("target", target, all)
                        .eliminateAll(target, ~all);
            }
            return step.report();
        }

        private static int rowBit(int spot) {
            return 1 << (spot / LINES);
        }

        private int cellOf(int spot) {
            return cell(spot / LINES, columns[spot % LINES]);
        }

        private int cell(int row, int column) {
            return geometry.cellAt(firstRowHouse + row, column);
        }
    }
}
