package org.whydoku.search;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;

/**
 * The minimal-lexicographic form of a classic 9x9 puzzle: of all that come from it by transposing, reordering bands,
 * stacks and the lines within them, and renaming digits, the one whose givens read lowest, an empty cell being 0.
 */
public final class Minlex {
    private static final int SIZE = 9;
    private static final int CELLS = 81;
    private static final int ALL_LINES = 511;
    private static final long UNSET = Long.MAX_VALUE;

    private final int[] grid = new int[CELLS];
    private final int[] rows = new int[SIZE];
    private final int[] columns = new int[SIZE];
    // A row reads as a number of nine hexadecimal digits.
    private final long[] lowest = new long[SIZE];
    private final int[] sourceCells = new int[CELLS];
    private boolean transposed;
    private boolean improved;

    private Minlex() {
        Arrays.fill(lowest, UNSET);
    }

    /**
     * Returns the position in minimal-lexicographic form. Its progress moves with the givens, and plays no part in the
     * choice.
     *
     * @throws InvalidPuzzleException for any other grid than the classic one, and for a Sukaku
     */
    public static Position of(Position position) {
        if (!position.geometry().isClassic() || position.isSukaku()) {
            throw new InvalidPuzzleException("only a classic 9x9 puzzle has a canonical form, and this is a "
                    + (position.isSukaku() ? "Sukaku" : position.geometry() + " grid"));
        }
        Minlex search = new Minlex();
        int firstRow = ALL_LINES;
        for (int line = 0; line < 2 * SIZE; line++) {
            firstRow = Math.min(firstRow, lowestShape(position, line));
        }
        for (int line = 0; line < 2 * SIZE; line++) {
            if (lowestShape(position, line) == firstRow) {
                search.startWith(position, line, firstRow);
            }
        }
        return moved(position, search.sourceCells);
    }

    /** Returns the clue cells of a row (0 to 8) or column (9 to 17), packed to the right, with bit 8 leftmost. */
    private static int lowestShape(Position position, int line) {
        int[] counts = new int[3];
        for (int index = 0; index < SIZE; index++) {
            counts[index / 3] += position.given(Geometry.classic().cellAt(line, index)) == 0 ? 0 : 1;
        }
        Arrays.sort(counts);
        return (Digits.all(counts[0]) << 6) | (Digits.all(counts[1]) << 3) | Digits.all(counts[2]);
    }

    private void startWith(Position position, int line, int shape) {
        transposed = line >= SIZE;
        for (int cell = 0; cell < CELLS; cell++) {
            grid[cell] = position.given(source(cell / SIZE, cell % SIZE));
        }
        rows[0] = line % SIZE;
        chooseColumn(0, 0, shape);
    }

    // A first row's digits are renamed 1, 2, 3, ..., so its shape alone decides which column orders are worth trying.
    private void chooseColumn(int place, int used, int shape) {
        if (place == SIZE) {
            tryRow(0, rows[0], 0, 0, 0);
            return;
        }
        boolean needsClue = (shape & (1 << (SIZE - 1 - place))) != 0;
        for (int rest = nextLines(columns, place, used); rest != 0; rest &= rest - 1) {
            int column = Integer.numberOfTrailingZeros(rest);
            if ((grid[rows[0] * SIZE + column] != 0) == needsClue) {
                columns[place] = column;
                chooseColumn(place + 1, used | (1 << column), shape);
            }
        }
    }

    /** Puts a row at a place and goes on, unless it reads higher than the best. Each digit's name takes four bits. */
    private void tryRow(int place, int row, int used, long names, int named) {
        long reading = 0;
        for (int column : columns) {
            int digit = grid[row * SIZE + column];
            if (digit != 0 && ((names >>> (4 * digit)) & 15) == 0) {
                names |= (long) ++named << (4 * digit);
            }
            reading = (reading << 4) | ((names >>> (4 * digit)) & 15);
        }
        if (reading > lowest[place]) {
            return;
        }
        if (reading < lowest[place]) {
            lowest[place] = reading;
            Arrays.fill(lowest, place + 1, SIZE, UNSET);
            improved = true;
        }
        rows[place] = row;
        used |= 1 << row;
        if (used == ALL_LINES) {
            keepIfImproved();
            return;
        }
        for (int rest = nextLines(rows, place + 1, used); rest != 0; rest &= rest - 1) {
            tryRow(place + 1, Integer.numberOfTrailingZeros(rest), used, names, named);
        }
    }

    private void keepIfImproved() {
        for (int cell = 0; improved && cell < CELLS; cell++) {
            sourceCells[cell] = source(rows[cell / SIZE], columns[cell % SIZE]);
        }
        improved = false;
    }

    private int source(int row, int column) {
        return transposed ? column * SIZE + row : row * SIZE + column;
    }

    /** Returns the lines that may come next: any that is left at the start of a band, else those of the same band. */
    private static int nextLines(int[] order, int place, int used) {
        return ~used & (place % 3 == 0 ? ALL_LINES : 7 << (order[place - 1] / 3 * 3));
    }

    private static Position moved(Position position, int[] sourceCells) {
        int[] names = new int[SIZE + 1];
        int named = 0;
        for (int index = 0; index < CELLS + SIZE; index++) {
            int digit = index < CELLS ? position.given(sourceCells[index]) : index - CELLS + 1;
            if (digit != 0 && names[digit] == 0) {
                names[digit] = ++named;
            }
        }
        boolean hasProgress = position.hasProgress();
        Position.Builder builder = Position.builder(position.geometry());
        for (int cell = 0; cell < CELLS; cell++) {
            builder.given(cell, names[position.given(sourceCells[cell])]);
            if (hasProgress) {
                int renamed = 0;
                for (int digit : Digits.toArray(position.candidates(sourceCells[cell]))) {
                    renamed |= Digits.of(names[digit]);
                }
                builder.place(cell, names[position.value(sourceCells[cell])]).restrict(cell, renamed);
            }
        }
        return builder.build();
    }
}
