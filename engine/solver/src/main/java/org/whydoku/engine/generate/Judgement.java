package org.whydoku.engine.generate;

/**
 * How a puzzle's difficulty compares with the one ordered.
 *
 * @param gap how far off it is, in techniques, levels or tenths of a rating; 0 if it will do
 */
record Judgement(Verdict verdict, int gap) {
    static final Judgement KEPT = new Judgement(Verdict.KEPT, 0);

    private static final int WIDEST_GAP = 1000;

    /** Returns what {@link org.whydoku.api.generate.Request#compareDifficulty} does. */
    int comparison() {
        return Integer.signum(verdict.miss) * (Math.abs(verdict.miss) * WIDEST_GAP + Math.min(gap, WIDEST_GAP));
    }
}
