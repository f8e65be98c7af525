package org.whydoku.search.band;

/**
 * Sets of cells of the 9x9 grid in two words, nine bits to a row: the <i>top</i> word holds rows 1 to 6 and the
 * <i>bottom</i> word rows 7 to 9. A band is three rows.
 */
final class Bitboards {
    static final int TOP_CELLS = 54;
    static final long TOP = (1L << TOP_CELLS) - 1;
    static final long BOTTOM = (1L << 27) - 1;
    static final long TOP_ROW_STARTS = TOP / 511;
    static final long BOTTOM_ROW_STARTS = BOTTOM / 511;

    private static final long TRIPLE_STARTS = TOP / 7;
    private static final long ROW_ENDS = TOP_ROW_STARTS << 8;
    private static final long ROW_BODIES = TOP ^ ROW_ENDS;

    // The sizes are powers of two, so that a masked index needs no range check.
    private static final int[] FITTING_TRIPLES = new int[512];
    private static final long[] PEERS = new long[256];

    static {
        for (int order = 0; order < 6; order++) {
            int first = order / 2;
            int second = (first + 1 + order % 2) % 3;
            int third = 3 - first - second;
            int triples = (1 << (3 * first)) | (2 << (3 * second)) | (4 << (3 * third));
            int cells = (7 << (3 * first)) | (7 << (9 + 3 * second)) | (7 << (18 + 3 * third));
            for (int superset = triples; superset < 512; superset = (superset + 1) | triples) {
                FITTING_TRIPLES[superset] |= cells;
            }
        }
        for (int cell = 0; cell < 81; cell++) {
            int column = cell % 9;
            long inBand = (511L << (cell % 27 - column)) | (BOTTOM_ROW_STARTS * (7 << (column / 3 * 3)));
            long top = (TOP_ROW_STARTS << column) | (cell < TOP_CELLS ? inBand << (cell / 27 * 27) : 0);
            long bottom = (BOTTOM_ROW_STARTS << column) | (cell < TOP_CELLS ? 0 : inBand);
            PEERS[2 * cell] = top & ~topBit(cell);
            PEERS[2 * cell + 1] = bottom & ~bottomBit(cell);
        }
    }

    private Bitboards() {}

    static long topBit(int cell) {
        return cell < TOP_CELLS ? 1L << cell : 0;
    }

    static long bottomBit(int cell) {
        return cell < TOP_CELLS ? 0 : 1L << (cell - TOP_CELLS);
    }

    static long topPeers(int cell) {
        return PEERS[(2 * cell) & 255];
    }

    static long bottomPeers(int cell) {
        return PEERS[(2 * cell + 1) & 255];
    }

    /** Returns the whole of each row that has one of these cells. */
    static long rowsOf(long cells) {
        long ends = (((cells & ROW_BODIES) + ROW_BODIES) | cells) & ROW_ENDS;
        return (ends << 1) - (ends >>> 8);
    }

    /** Returns the whole of each row that has three or more of these cells. */
    static long rowsWithThree(long cells) {
        return rowsOf(withoutFirstOfEachRow(withoutFirstOfEachRow(cells)));
    }

    /** Keeps the places of one digit in the top word that let it stand once in each row and box of their band. */
    static long fitTopBands(long cells) {
        long triples = occupiedTriples(cells);
        return cells
                & (FITTING_TRIPLES[(int) triples & 511] | ((long) FITTING_TRIPLES[(int) (triples >>> 27) & 511] << 27));
    }

    /** Does for the bottom word what {@link #fitTopBands} does. */
    static long fitBottomBand(long cells) {
        return cells & FITTING_TRIPLES[(int) occupiedTriples(cells) & 511];
    }

    /**
     * Returns, nine bits to a band, the columns in which one digit can stand once in each column and box of their stack.
     */
    static long fittingColumns(long top, long bottom) {
        long topColumns = top | (top >>> 9) | (top >>> 18);
        long bottomColumns = (bottom | (bottom >>> 9) | (bottom >>> 18)) & 511;
        long columns = (topColumns & 511) | ((topColumns >>> 18) & (511 << 9)) | (bottomColumns << 18);
        columns |= columns << 27;
        // A column fits if the other two bands can take the other two columns of the stack, one way round or the other.
        long next = ((columns >>> 1) & (TRIPLE_STARTS * 3)) | ((columns & TRIPLE_STARTS) << 2);
        long previous = ((columns & (TRIPLE_STARTS * 3)) << 1) | ((columns >>> 2) & TRIPLE_STARTS);
        return ((next & (previous >>> 9)) | (previous & (next >>> 9))) >>> 9;
    }

    /** Returns the cells of the top word in these {@link #fittingColumns}. */
    static long topCellsOf(long columns) {
        return ((columns & 511) | ((columns & (511 << 9)) << 18)) * BOTTOM_ROW_STARTS;
    }

    /** Returns the cells of the bottom word in these {@link #fittingColumns}. */
    static long bottomCellsOf(long columns) {
        return ((columns >>> 18) & 511) * BOTTOM_ROW_STARTS;
    }

    /** Returns 0 unless the loss takes the last cell that a row has in a box. Only then may bands fit in fewer ways. */
    static long emptiedTriples(long cells, long lost) {
        long kept = cells ^ lost;
        return (lost | (lost >>> 1) | (lost >>> 2)) & ~(kept | (kept >>> 1) | (kept >>> 2)) & TRIPLE_STARTS;
    }

    /** The bit at each row's end stops a borrow from running into the next row. */
    private static long withoutFirstOfEachRow(long cells) {
        return cells & ((cells | ROW_ENDS) - TOP_ROW_STARTS);
    }

    /** Sets bit {@code 3 * box + row} at the start of each band if that row has a cell in that box. */
    private static long occupiedTriples(long cells) {
        long triples = (cells | (cells >>> 1) | (cells >>> 2)) & TRIPLE_STARTS;
        return triples | (triples >>> 8) | (triples >>> 16);
    }
}
