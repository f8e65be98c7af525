package org.whydoku.search;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Tells long work to stop: when another thread asks, or when the time for the current piece is up. */
public final class Cancellation {
    private volatile boolean cancelled;
    private volatile @Nullable Duration limit;
    private volatile long deadline;

    /** Stops the work for good. Any thread may call it. */
    public void cancel() {
        cancelled = true;
    }

    /** Gives the work from now on this much time, or all it needs if null. */
    public void allow(@Nullable Duration time) {
        allow(time, System.nanoTime());
    }

    /** Gives the work this much time from a reading of {@link System#nanoTime}, or all it needs if null. */
    public void allow(@Nullable Duration time, long since) {
        deadline = time == null ? 0 : since + time.toNanos();
        limit = time;
    }

    /** Throws a {@link CancellationException}, with a message for the user, if the work should stop. */
    public void check() {
        if (cancelled) {
            throw new CancellationException("cancelled");
        }
        Duration time = limit;
        if (time != null && System.nanoTime() - deadline > 0) {
            throw new CancellationException("the time limit of " + time.toMillis() / 1000.0 + " s was reached");
        }
    }
}
