package org.whydoku.plugins.als;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;

/** The sets of cells in one house that could stand beside the core of a {@link SueDeCoq}. */
final class Companions {
    private static final int FULLY_SEARCHED_CELLS = 7;
    private static final int MAX_CELLS_IN_LARGE_HOUSE = 4;

    private final Board board;
    private final int[] digitsAt;
    private int house;
    private int empty;

    private int coreDigits;
    private int maxCells;
    private int[] positions = new int[64];
    private int[] digits = new int[64];
    private int count;
    private int work;

    Companions(Board board) {
        this.board = board;
        digitsAt = new int[board.geometry().size()];
    }

    void read(int newHouse) {
        house = newHouse;
        empty = 0;
        for (int index = 0; index < digitsAt.length; index++) {
            digitsAt[index] = board.candidates(board.geometry().cellAt(house, index));
            empty |= digitsAt[index] == 0 ? 0 : 1 << index;
        }
    }

    /**
     * Lists the sets that have more cells than digits from outside the core, and that leave two of the core's digits to
     * the other house. Returns the work done.
     */
    int list(int core, int newCoreDigits) {
        int free = empty & ~core;
        coreDigits = newCoreDigits;
        maxCells = Integer.bitCount(free) <= FULLY_SEARCHED_CELLS ? Integer.bitCount(free) : MAX_CELLS_IN_LARGE_HOUSE;
        count = 0;
        work = 1;
        extend(free, 0, 0);
        return work;
    }

    int house() {
        return house;
    }

    /** Returns the positions of the house's empty cells. */
    int empty() {
        return empty;
    }

    int digitsAt(int index) {
        return digitsAt[index];
    }

    int count() {
        return count;
    }

    int positions(int set) {
        return positions[set];
    }

    int digits(int set) {
        return digits[set];
    }

    /** Returns how many of the core's digits the set uses up. */
    int share(int set) {
        return Integer.bitCount(positions[set]) - Digits.count(digits[set] & ~coreDigits);
    }

    private void extend(int free, int chosen, int chosenDigits) {
        int size = Integer.bitCount(chosen) + 1;
        for (int rest = free; rest != 0; rest &= rest - 1) {
            int union = chosenDigits | digitsAt[Integer.numberOfTrailingZeros(rest)];
            int foreign = Digits.count(union & ~coreDigits);
            work++;
            if (Digits.count(coreDigits & ~union) >= 2
                    && foreign < Math.min(maxCells, size + Integer.bitCount(rest) - 1)) {
                int cells = chosen | Integer.lowestOneBit(rest);
                if (foreign < size) {
                    add(cells, union);
                }
                if (size < maxCells) {
                    extend(rest & (rest - 1), cells, union);
                }
            }
        }
    }

    private void add(int cells, int union) {
        if (count == positions.length) {
            positions = Arrays.copyOf(positions, 2 * count);
            digits = Arrays.copyOf(digits, 2 * count);
        }
        positions[count] = cells;
        digits[count++] = union;
    }
}
