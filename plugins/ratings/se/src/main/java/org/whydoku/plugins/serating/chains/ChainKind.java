package org.whydoku.plugins.serating.chains;

/** The kinds of chain step. */
enum ChainKind {
    DOUBLE(1, "Double Forcing Chain", "double"),
    ONE_DIGIT_CYCLE(2, "Bidirectional X-Cycle", "one-digit-cycle"),
    ONE_DIGIT_CHAIN(2, "Forcing X-Chain", "one-digit-chain"),
    BIVALUE_CYCLE(3, "Bidirectional Y-Cycle", "bivalue-cycle"),
    MIXED_CYCLE(4, "Bidirectional Cycle", "cycle"),
    MIXED_CHAIN(4, "Forcing Chain", "chain"),
    CELL(5, "Cell Forcing Chains", "cell"),
    REGION(6, "Region Forcing Chains", "region"),
    CONTRADICTION(7, "Contradiction Forcing Chain", "contradiction"),
    NISHIO(7, "Nishio Forcing Chain", "contradiction");

    private static final int SHORTEST = 2;
    private static final int FIRST_THRESHOLD = 4;

    private final int precedence;
    final String title;
    final String variant;

    ChainKind(int precedence, String title, String variant) {
        this.precedence = precedence;
        this.title = title;
        this.variant = variant;
    }

    /** Returns the tenths that a step's complexity adds: one for each of 4, 6, 8, 12, 16, 24, ... that it passes. */
    static int lengthValue(int complexity) {
        int tenths = 0;
        for (int threshold = FIRST_THRESHOLD; complexity - SHORTEST > threshold; tenths++) {
            threshold += Integer.highestOneBit(threshold) / 2;
        }
        return tenths;
    }

    /** Returns a number by which the steps of one stage sort, best first. {@code order} says which was found first. */
    long rank(int value, int complexity, int order) {
        return (long) value << 55 | (long) complexity << 32 | (long) precedence << 29 | order;
    }

    static int complexityOf(long rank) {
        return (int) (rank >>> 32) & (1 << 23) - 1;
    }

    static int valueOf(long rank) {
        return (int) (rank >>> 55);
    }
}
