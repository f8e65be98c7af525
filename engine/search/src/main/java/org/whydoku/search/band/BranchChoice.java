package org.whydoku.search.band;

/** Chooses the cell to branch on: among those with the fewest candidates, the one whose digits strike the most peers. */
final class BranchChoice {
    private static final int FILLING_BONUS = 2;

    /** For each digit, two words of the places whose loss fills a cell: one of two in their cell, or in their row. */
    private final long[] filling = new long[2 * 9];

    int cell(BandGrid grid) {
        long onceTop = 0;
        long onceBottom = 0;
        long twiceTop = 0;
        long twiceBottom = 0;
        long thriceTop = 0;
        long thriceBottom = 0;
        long moreTop = 0;
        long moreBottom = 0;
        for (int digit = 0; digit < 9; digit++) {
            long top = grid.top(digit);
            long bottom = grid.bottom(digit);
            moreTop |= thriceTop & top;
            moreBottom |= thriceBottom & bottom;
            thriceTop |= twiceTop & top;
            thriceBottom |= twiceBottom & bottom;
            twiceTop |= onceTop & top;
            twiceBottom |= onceBottom & bottom;
            onceTop |= top;
            onceBottom |= bottom;
        }
        long pairsTop = twiceTop & ~thriceTop;
        long pairsBottom = twiceBottom & ~thriceBottom;
        long top = pairsTop;
        long bottom = pairsBottom;
        if ((top | bottom) == 0) {
            top = thriceTop & ~moreTop;
            bottom = thriceBottom & ~moreBottom;
        }
        if ((top | bottom) == 0) {
            top = moreTop;
            bottom = moreBottom;
        }
        for (int digit = 0; digit < 9; digit++) {
            filling[2 * digit] = pairsTop | ~Bitboards.rowsWithThree(grid.top(digit));
            filling[2 * digit + 1] = pairsBottom | ~Bitboards.rowsWithThree(grid.bottom(digit));
        }
        int best = 0;
        for (; top != 0; top &= top - 1) {
            best = Math.max(best, rank(grid, Long.numberOfTrailingZeros(top)));
        }
        for (; bottom != 0; bottom &= bottom - 1) {
            int cell = Bitboards.TOP_CELLS + Long.numberOfTrailingZeros(bottom);
            best = Math.max(best, rank(grid, cell));
        }
        return best & 127;
    }

    /** Returns the cell's score, with the cell in the low seven bits. */
    private int rank(BandGrid grid, int cell) {
        long peersTop = Bitboards.topPeers(cell);
        long peersBottom = Bitboards.bottomPeers(cell);
        int score = 0;
        for (int rest = grid.candidates(cell); rest != 0; rest &= rest - 1) {
            int digit = Integer.numberOfTrailingZeros(rest);
            long top = grid.top(digit) & peersTop;
            long bottom = grid.bottom(digit) & peersBottom;
            score += Long.bitCount(top) + Long.bitCount(bottom);
            score += FILLING_BONUS
                    * (Long.bitCount(top & filling[2 * digit]) + Long.bitCount(bottom & filling[2 * digit + 1]));
        }
        return (score << 7) | cell;
    }
}
