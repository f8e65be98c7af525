package org.whydoku.engine.board;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;

/**
 * The cells of a board that have one candidate left, and the digits that have one place left in a house. It also holds
 * some that no longer have: reading weeds those out.
 */
final class LoneTruths {
    private final int allDigits;
    private final int[] candidates;
    private final int[] positions;
    private final long[] cells;
    private final int[] digits;

    /** The arrays are the board's own, by cell and by truth. */
    LoneTruths(Geometry geometry, int[] candidates, int[] positions) {
        this.candidates = candidates;
        this.positions = positions;
        allDigits = Digits.all(geometry.size());
        cells = new long[geometry.cellCount() / Long.SIZE + 1];
        digits = new int[geometry.houseCount()];
    }

    void clear() {
        Arrays.fill(cells, 0);
        Arrays.fill(digits, 0);
    }

    /** After an undo, any truth may be lone again. */
    void suspectAll() {
        Arrays.fill(cells, -1L);
        cells[cells.length - 1] = (1L << candidates.length) - 1;
        Arrays.fill(digits, allDigits);
    }

    void add(int truth) {
        if (Truth.isCell(truth)) {
            cells[Truth.cell(truth) / Long.SIZE] |= 1L << Truth.cell(truth);
        } else {
            addDigits(Truth.house(truth), Digits.of(Truth.digit(truth)));
        }
    }

    void addDigits(int house, int more) {
        digits[house] |= more;
    }

    /** Returns the first lone cell from this one on, or -1. */
    int nextCell(int from) {
        long wanted = -1L << from;
        for (int word = from / Long.SIZE; word < cells.length; word++, wanted = -1L) {
            for (long rest = cells[word] & wanted; rest != 0; rest &= rest - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                if (Digits.count(candidates[cell]) == 1) {
                    return cell;
                }
                cells[word] ^= Long.lowestOneBit(rest);
            }
        }
        return -1;
    }

    int digitsIn(int house) {
        for (int rest = digits[house]; rest != 0; rest &= rest - 1) {
            if (Integer.bitCount(positions[Truth.ofHouse(house, Digits.first(rest))]) != 1) {
                digits[house] ^= Integer.lowestOneBit(rest);
            }
        }
        return digits[house];
    }
}
