package org.whydoku.app.cli;

import java.util.Locale;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A bar with the time left, on standard error. It shows only on a terminal, and only for a run that takes a while. */
public final class Progress implements AutoCloseable {
    private static final int REDRAW_MILLIS = 250;
    private static final double QUIET_SECONDS = 1;
    private static final int WIDTH = 24;

    private final Terminal terminal;
    private final LongSupplier measure;
    private final long start = System.nanoTime();
    private final @Nullable Ticker ticker;
    private long total = -1;
    private boolean closed;
    private volatile long puzzles;
    private volatile long reached;

    /**
     * Starts the clock.
     *
     * @param measure gives the amount of work in any unit, or 0 if that is not known; it is asked once, on another
     *     thread, and only if the bar is shown
     */
    public Progress(Terminal terminal, LongSupplier measure) {
        this.terminal = terminal;
        this.measure = measure;
        ticker = terminal.showsErrors() ? new Ticker("progress", REDRAW_MILLIS, this::draw) : null;
        if (ticker != null) {
            ticker.start();
        }
    }

    /** Says how many puzzles are done, and how much of the work that is. */
    public void update(long puzzlesDone, long workDone) {
        if (ticker != null) {
            puzzles = puzzlesDone;
            reached = workDone;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (ticker != null) {
            ticker.stop();
            terminal.clearStatus();
        }
    }

    private void draw() {
        double seconds = (System.nanoTime() - start) / 1e9;
        if (seconds < QUIET_SECONDS) {
            return;
        }
        if (total < 0) {
            total = measure.getAsLong();
        }
        synchronized (this) {
            // With no total and no result yet, the user may be typing the input.
            if (!closed && (total > 0 || puzzles > 1)) {
                terminal.showStatus(line(puzzles, reached, total, seconds));
            }
        }
    }

    static String line(long puzzles, long reached, long total, double seconds) {
        String done = String.format(Locale.ROOT, "%,d done in %s", puzzles, clock(seconds));
        if (total <= 0 || reached <= 0) {
            return done;
        }
        double share = Math.min(1, (double) reached / total);
        int filled = (int) (share * WIDTH);
        return "[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + (int) (share * 100) + "%  " + done + ", "
                + clock(seconds / share - seconds) + " left";
    }

    private static String clock(double seconds) {
        long whole = Math.round(seconds);
        return whole < 3600
                ? String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    }
}
