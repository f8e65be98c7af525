package org.whydoku.plugins.exotic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;

/** Finds junior exocets along the rows or along the columns. The names are those of the first case. */
final class ExocetSearch {
    private static final int FEWEST_DIGITS = 3;
    private static final int MOST_DIGITS = 5;
    private static final int MOST_COVER = 2;
    /** With more places on the cross lines than a 9x9 grid can have, the cases could be too many to check. */
    private static final int MOST_PLACES = 12;

    private final Board board;
    private final Geometry geometry;
    private final int firstRowHouse;
    private final int firstColumnHouse;
    private final int height;
    private final int width;
    private final int[] targetColumns;
    private final int[] holders = new int[2];

    private int baseRow;
    private int left;
    private int right;
    private int digits;

    ExocetSearch(Board board, boolean alongRows) {
        this.board = board;
        geometry = board.geometry();
        firstRowHouse = alongRows ? 0 : geometry.size();
        firstColumnHouse = alongRows ? geometry.size() : 0;
        height = alongRows ? geometry.boxHeight() : geometry.boxWidth();
        width = alongRows ? geometry.boxWidth() : geometry.boxHeight();
        targetColumns = new int[geometry.size()];
    }

    /** Adds every exocet to the list, as far as the budget goes. */
    void collect(Findings findings, List<Exocet> found) {
        for (baseRow = 0; baseRow < geometry.size(); baseRow++) {
            for (left = 0; left < geometry.size(); left++) {
                for (right = left + 1; right % width != 0; right++) {
                    if (isBase() && !collectForBase(findings, found)) {
                        return;
                    }
                }
            }
        }
    }

    private boolean isBase() {
        int first = board.candidates(cell(baseRow, left));
        int second = board.candidates(cell(baseRow, right));
        digits = first | second;
        return first != 0
                && second != 0
                && Digits.count(digits) >= FEWEST_DIGITS
                && Digits.count(digits) <= MOST_DIGITS;
    }

    private boolean collectForBase(Findings findings, List<Exocet> found) {
        int boxStart = left - left % width;
        int count = 0;
        for (int column = 0; column < geometry.size(); column++) {
            if (column / width != left / width && hasTarget(column)) {
                targetColumns[count++] = column;
            }
        }
        for (int first = 0; first < count; first++) {
            for (int second = first + 1; second < count; second++) {
                for (int third = boxStart; third < boxStart + width; third++) {
                    if (third != left
                            && third != right
                            && isCovered(targetColumns[first], targetColumns[second], third)) {
                        found.add(exocet(targetColumns[first], targetColumns[second], third));
                    }
                }
            }
        }
        return findings.spend((long) geometry.size() * (1 + count * count * width));
    }

    private boolean hasTarget(int column) {
        int count = listHolders(column);
        return count == 1 ? board.value(holders[0]) == 0 : count == 2 && lockOnHolders() != Exocet.NO_LOCK;
    }

    /** Counts the column's cells in the band, off the base's row, that could hold a base digit, and lists two. */
    private int listHolders(int column) {
        int count = 0;
        int top = baseRow - baseRow % height;
        for (int row = top; row < top + height; row++) {
            if (row != baseRow && (Exocet.possible(board, cell(row, column)) & digits) != 0) {
                holders[count++ % holders.length] = cell(row, column);
            }
        }
        return count;
    }

    private int lockOnHolders() {
        return lock(board, holders[0], holders[1], ~digits);
    }

    /** Returns a truth that confines one of the digits to the two cells, or {@link Exocet#NO_LOCK}. */
    static int lock(Board board, int first, int second, int digits) {
        Geometry geometry = board.geometry();
        for (int rest = board.candidates(first) & board.candidates(second) & digits; rest != 0; rest &= rest - 1) {
            for (int index = 0; index < geometry.houseCountOf(first); index++) {
                int house = geometry.houseOf(first, index);
                if (geometry.indexIn(house, second) >= 0
                        && Integer.bitCount(board.positions(house, Digits.first(rest))) == 2) {
                    return Truth.ofHouse(house, Digits.first(rest));
                }
            }
        }
        return Exocet.NO_LOCK;
    }

    private boolean isCovered(int first, int second, int third) {
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            if (coverSize(HouseCover.on(board), Digits.first(rest), first, second, third) > MOST_COVER) {
                return false;
            }
        }
        return true;
    }

    private int coverSize(HouseCover cover, int digit, int first, int second, int third) {
        long places = 0;
        for (int row = 0; row < geometry.size(); row++) {
            for (int line = 0; line < 3 && row / height != baseRow / height; line++) {
                int cell = cell(row, line == 0 ? first : line == 1 ? second : third);
                if (Digits.has(Exocet.possible(board, cell), digit)) {
                    if (Long.bitCount(places) == MOST_PLACES) {
                        return MOST_COVER + 1;
                    }
                    places |= cover.add(cell);
                }
            }
        }
        return cover.fewest(places, MOST_COVER);
    }

    private Exocet exocet(int first, int second, int third) {
        List<List<Integer>> covers = new ArrayList<>();
        for (int digit : Digits.toArray(digits)) {
            HouseCover cover = HouseCover.on(board);
            List<Integer> houses = new ArrayList<>();
            for (int count = coverSize(cover, digit, first, second, third); houses.size() < count; ) {
                houses.add(cover.house(houses.size()));
            }
            covers.add(houses);
        }
        return new Exocet(
                List.of(cell(baseRow, left), cell(baseRow, right)),
                digits,
                target(first),
                target(second),
                Stream.of(first, second, third)
                        .sorted()
                        .map(column -> firstColumnHouse + column)
                        .toList(),
                covers);
    }

    private Exocet.Target target(int column) {
        return listHolders(column) == 1
                ? new Exocet.Target(List.of(holders[0]), Exocet.NO_LOCK)
                : new Exocet.Target(List.of(holders[0], holders[1]), lockOnHolders());
    }

    private int cell(int row, int column) {
        return geometry.cellAt(firstRowHouse + row, column);
    }
}
