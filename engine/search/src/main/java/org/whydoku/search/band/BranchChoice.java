package org.whydoku.search.band;

/** Chooses the cell to branch on: among those with the fewest candidates, the one whose digits strike the most peers. */
final class BranchChoice {
    private static final int FILLING_BONUS = 2;

    /**
     * Four words for each digit, side by side: its places in the top and the bottom, and those among them whose loss
     * fills a cell, since they are one of two in their cell or in their row.
     */
    private final long[] places = new long[4 * 9];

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
        notePlaces(grid, pairsTop, pairsBottom);
        int best = 0;
        for (; top != 0; top &= top - 1) {
            int cell = Long.numberOfTrailingZeros(top);
            best = Math.max(best, rank(cell, candidates(0, cell)));
        }
        for (; bottom != 0; bottom &= bottom - 1) {
            int shift = Long.numberOfTrailingZeros(bottom);
            best = Math.max(best, rank(Bitboards.TOP_CELLS + shift, candidates(1, shift)));
        }
        return best & 127;
    }

    private void notePlaces(BandGrid grid, long pairsTop, long pairsBottom) {
        for (int digit = 0; digit < 9; digit++) {
            long top = grid.top(digit);
            long bottom = grid.bottom(digit);
            places[4 * digit] = top;
            places[4 * digit + 1] = bottom;
            places[4 * digit + 2] = top & (pairsTop | ~Bitboards.rowsWithThree(top));
            places[4 * digit + 3] = bottom & (pairsBottom | ~Bitboards.rowsWithThree(bottom));
        }
    }

    /** Returns the digits of the cell at this bit of the top word (half 0) or the bottom word (half 1). */
    private int candidates(int half, int shift) {
        long bit = 1L << shift;
        // They are gathered above the cell's bit, where a word has ten to spare, and shifted down once.
        long digits = threeDigits(0, half, bit) | (threeDigits(3, half, bit) << 3) | (threeDigits(6, half, bit) << 6);
        return (int) (digits >>> shift);
    }

    private long threeDigits(int first, int half, long bit) {
        int index = 4 * first + half;
        return (places[index] & bit) + 2 * (places[index + 4] & bit) + 4 * (places[index + 8] & bit);
    }

    /** Returns the cell's score, with the cell in the low seven bits. */
    private int rank(int cell, int digits) {
        long top = Bitboards.topPeers(cell);
        long bottom = Bitboards.bottomPeers(cell);
        int score = 0;
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int index = 4 * Integer.numberOfTrailingZeros(rest);
            int struck = Long.bitCount(places[index] & top) + Long.bitCount(places[index + 1] & bottom);
            int filled = Long.bitCount(places[index + 2] & top) + Long.bitCount(places[index + 3] & bottom);
            score += struck + FILLING_BONUS * filled;
        }
        return (score << 7) | cell;
    }
}
