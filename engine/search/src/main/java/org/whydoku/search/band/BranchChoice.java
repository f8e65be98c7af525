package org.whydoku.search.band;

/** Chooses the cell to branch on: among those with the fewest candidates, the one whose digits strike the most peers. */
final class BranchChoice {
    // Striking a digit from a cell with two candidates fills that cell.
    private static final int PAIR_BONUS = 2;

    private BranchChoice() {}

    static int cell(BandGrid grid) {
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
        int best = 0;
        for (; top != 0; top &= top - 1) {
            best = Math.max(best, rank(grid, Long.numberOfTrailingZeros(top), pairsTop, pairsBottom));
        }
        for (; bottom != 0; bottom &= bottom - 1) {
            int cell = Bitboards.TOP_CELLS + Long.numberOfTrailingZeros(bottom);
            best = Math.max(best, rank(grid, cell, pairsTop, pairsBottom));
        }
        return best & 127;
    }

    /** Returns the cell's score, with the cell in the low seven bits. */
    private static int rank(BandGrid grid, int cell, long pairsTop, long pairsBottom) {
        long peersTop = Bitboards.topPeers(cell);
        long peersBottom = Bitboards.bottomPeers(cell);
        int score = 0;
        for (int rest = grid.candidates(cell); rest != 0; rest &= rest - 1) {
            int digit = Integer.numberOfTrailingZeros(rest);
            long top = grid.top(digit) & peersTop;
            long bottom = grid.bottom(digit) & peersBottom;
            score += Long.bitCount(top) + Long.bitCount(bottom);
            score += PAIR_BONUS * (Long.bitCount(top & pairsTop) + Long.bitCount(bottom & pairsBottom));
        }
        return (score << 7) | cell;
    }
}
