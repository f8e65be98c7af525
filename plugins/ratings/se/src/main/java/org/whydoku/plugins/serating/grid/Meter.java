package org.whydoku.plugins.serating.grid;

import java.util.function.LongPredicate;

/**
 * Counts the work of one stage's search, and passes it on in batches so that the host can cancel. The scale has no work
 * limit, and a 9x9 position with one solution gets none. On a larger grid, or where there may be no step to find, a search
 * could take days.
 */
public final class Meter {
    private static final int LARGEST_UNLIMITED_SIZE = 9;
    private static final long LIMIT = 40_000_000;
    private static final int BATCH = 1 << 15;

    private final boolean largeGrid;
    private boolean limited;
    private LongPredicate host = units -> true;
    private long spent;
    private int unreported;

    public Meter(Shape shape) {
        largeGrid = shape.size > LARGEST_UNLIMITED_SIZE;
    }

    /** Starts a search. The host is told of work as {@code Findings.spend} is. */
    public void start(LongPredicate charged, boolean oneSolution) {
        limited = largeGrid || !oneSolution;
        host = charged;
        spent = 0;
        unreported = 0;
    }

    public boolean isLimited() {
        return limited;
    }

    /** Counts work, and throws {@link Exhausted} once there has been too much. */
    public void spend(int units) {
        unreported += units;
        if (unreported >= BATCH) {
            report();
        }
    }

    private void report() {
        spent += unreported;
        boolean allowed = host.test(unreported);
        unreported = 0;
        if (!allowed || (limited && spent > LIMIT)) {
            throw new Exhausted();
        }
    }

    /** Ends a search that has used up its work. */
    public static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Exhausted() {
            super("the search used up its work", null, false, false);
        }
    }
}
