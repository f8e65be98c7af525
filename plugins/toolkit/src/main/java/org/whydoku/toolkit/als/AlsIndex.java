package org.whydoku.toolkit.als;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.Overlap;

/**
 * The almost locked sets of a position, numbered from 0, cells with two candidates among them.
 *
 * <p>Each set is listed once, under the first house that holds it. A set that falls into parts with no digit in common
 * is left out, since one part is locked and the other says as much alone. In a house with more than nine empty cells,
 * sets have at most five cells.
 */
public final class AlsIndex {
    private static final int FULLY_SEARCHED_CELLS = 9;
    private static final int MAX_CELLS_IN_LARGE_HOUSE = 5;
    private static final int MAX_SETS = 20_000;

    private final Board board;
    private final Geometry geometry;
    private final int[] emptyIndex;
    private final int[] emptyDigits;
    private final int[] digitsAt;
    private int emptyCount;
    private int maxCells;

    private int[] houses = new int[256];
    private int[] positions = new int[256];
    private int[] digits = new int[256];
    private int count;
    private long work;
    private long revision = Long.MIN_VALUE;

    private AlsIndex(Board board) {
        this.board = board;
        geometry = board.geometry();
        emptyIndex = new int[geometry.size()];
        emptyDigits = new int[geometry.size()];
        digitsAt = new int[geometry.size()];
    }

    /** Returns the board's one index, brought up to date. */
    public static AlsIndex on(Board board) {
        AlsIndex index = board.shared(AlsIndex.class, AlsIndex::new);
        if (index.revision != board.revision()) {
            index.rebuild();
        }
        return index;
    }

    /** Returns the number of sets. */
    public int count() {
        return count;
    }

    /** Returns the house of a set. */
    public int house(int set) {
        return houses[set];
    }

    /** Returns the cells of a set, as {@link Board#positions} in its house. */
    public int positions(int set) {
        return positions[set];
    }

    /** Returns the {@link Digits} of a set. */
    public int digits(int set) {
        return digits[set];
    }

    /** Returns false if there were more sets than the index takes. */
    public boolean isComplete() {
        return count < MAX_SETS;
    }

    /** Returns what the index cost, in budget units. */
    public long work() {
        return work;
    }

    private void rebuild() {
        count = 0;
        work = 0;
        for (int house = 0; house < geometry.houseCount(); house++) {
            emptyCount = 0;
            for (int index = 0; index < geometry.size(); index++) {
                digitsAt[index] = board.candidates(geometry.cellAt(house, index));
                if (digitsAt[index] != 0) {
                    emptyIndex[emptyCount] = index;
                    emptyDigits[emptyCount++] = digitsAt[index];
                }
            }
            maxCells = emptyCount <= FULLY_SEARCHED_CELLS ? emptyCount - 1 : MAX_CELLS_IN_LARGE_HOUSE;
            extend(house, 0, 0, 0);
        }
        revision = board.revision();
    }

    private void extend(int house, int from, int chosen, int chosenDigits) {
        int size = Integer.bitCount(chosen) + 1;
        work += emptyCount - from;
        for (int next = from; next < emptyCount && isComplete(); next++) {
            int union = chosenDigits | emptyDigits[next];
            int needed = Digits.count(union) - 1;
            if (needed <= maxCells && needed < size + emptyCount - next) {
                int cells = chosen | 1 << emptyIndex[next];
                if (needed == size && isConnected(cells) && !liesInEarlierHouse(house, cells)) {
                    add(house, cells, union);
                }
                if (size < maxCells) {
                    extend(house, next + 1, cells, union);
                }
            }
        }
    }

    private boolean isConnected(int cells) {
        int reached = digitsAt[Integer.numberOfTrailingZeros(cells)];
        int apart = cells & (cells - 1);
        for (int before = 0; apart != 0 && apart != before; ) {
            before = apart;
            for (int rest = apart; rest != 0; rest &= rest - 1) {
                int cellDigits = digitsAt[Integer.numberOfTrailingZeros(rest)];
                if ((cellDigits & reached) != 0) {
                    reached |= cellDigits;
                    apart &= ~Integer.lowestOneBit(rest);
                }
            }
        }
        return apart == 0;
    }

    private boolean liesInEarlierHouse(int house, int cells) {
        int first = geometry.cellAt(house, Integer.numberOfTrailingZeros(cells));
        for (int index = 0; geometry.houseOf(first, index) != house; index++) {
            if (Overlap.of(geometry, house, cells, geometry.houseOf(first, index)) != 0) {
                return true;
            }
        }
        return false;
    }

    private void add(int house, int cells, int union) {
        if (count == houses.length) {
            houses = Arrays.copyOf(houses, 2 * count);
            positions = Arrays.copyOf(positions, 2 * count);
            digits = Arrays.copyOf(digits, 2 * count);
        }
        houses[count] = house;
        positions[count] = cells;
        digits[count++] = union;
    }
}
