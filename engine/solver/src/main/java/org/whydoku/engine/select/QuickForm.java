package org.whydoku.engine.select;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;

/**
 * A form that is the same for equivalent classic puzzles, found without search. Each line gets a colour from its clues,
 * and then, round after round, from the colours of the lines and digits that those share. No disguise changes a colour,
 * so where all differ, sorting the lines by them undoes it. Where two are alike, they are alike in every disguise.
 */
final class QuickForm {
    private static final int SIZE = 9;
    private static final int ROUNDS = 3;

    private QuickForm() {}

    /** Returns the givens of an equivalent puzzle; or null if two lines cannot be told apart, as in a symmetric one. */
    static @Nullable String of(Position puzzle) {
        long[] rows = new long[SIZE];
        long[] columns = new long[SIZE];
        long[] digits = new long[SIZE + 1];
        for (int round = 0; round < ROUNDS; round++) {
            long[] ofRows = withTheirBands(rows);
            long[] ofColumns = withTheirBands(columns);
            long[] ofDigits = digits.clone();
            for (int cell = 0; cell < SIZE * SIZE; cell++) {
                int digit = puzzle.given(cell);
                if (digit != 0) {
                    long row = ofRows[cell / SIZE];
                    long column = ofColumns[cell % SIZE];
                    // Rows and columns are treated alike, so that transposing only swaps their colours.
                    rows[cell / SIZE] += mixed(column + 3 * ofDigits[digit]);
                    columns[cell % SIZE] += mixed(row + 3 * ofDigits[digit]);
                    digits[digit] += mixed(row + column);
                }
            }
        }
        long down = totalOf(rows);
        long across = totalOf(columns);
        int[] rowOrder = order(rows);
        int[] columnOrder = order(columns);
        if (down == across || rowOrder == null || columnOrder == null) {
            return null;
        }
        return down < across
                ? text(puzzle, rowOrder, SIZE, columnOrder, 1)
                : text(puzzle, columnOrder, 1, rowOrder, SIZE);
    }

    private static long[] withTheirBands(long[] lines) {
        long[] colours = new long[SIZE];
        for (int line = 0; line < SIZE; line++) {
            colours[line] = mixed(lines[line] + bandOf(lines, line / 3));
        }
        return colours;
    }

    private static long bandOf(long[] lines, int band) {
        return mixed(mixed(lines[3 * band]) + mixed(lines[3 * band + 1]) + mixed(lines[3 * band + 2]));
    }

    private static long totalOf(long[] lines) {
        return bandOf(lines, 0) + bandOf(lines, 1) + bandOf(lines, 2);
    }

    /** Returns the lines by the colours of their bands and then by their own, or null at a tie. */
    private static int @Nullable [] order(long[] lines) {
        long[] bands = {bandOf(lines, 0), bandOf(lines, 1), bandOf(lines, 2)};
        int[] order = new int[SIZE];
        for (int line = 0; line < SIZE; line++) {
            int band = rankAmongThree(bands, line / 3);
            int within = rankAmongThree(lines, line);
            if (band < 0 || within < 0) {
                return null;
            }
            order[3 * band + within] = line;
        }
        return order;
    }

    /** Returns how many of the two others of its three have a lower colour, or -1 if one has the same. */
    private static int rankAmongThree(long[] colours, int index) {
        int first = index - index % 3;
        long own = colours[index];
        long one = colours[first + (index + 1) % 3];
        long other = colours[first + (index + 2) % 3];
        return one == own || other == own ? -1 : (one < own ? 1 : 0) + (other < own ? 1 : 0);
    }

    /** Names the digits in the order in which they come. */
    private static String text(Position puzzle, int[] outer, int outerStride, int[] inner, int innerStride) {
        char[] names = new char[SIZE + 1];
        names[0] = '.';
        char next = '1';
        char[] text = new char[SIZE * SIZE];
        for (int place = 0; place < text.length; place++) {
            int digit = puzzle.given(outer[place / SIZE] * outerStride + inner[place % SIZE] * innerStride);
            if (names[digit] == 0) {
                names[digit] = next++;
            }
            text[place] = names[digit];
        }
        return new String(text);
    }

    private static long mixed(long value) {
        long mixed = (value + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }
}
