package org.whydoku.game.list;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Work that goes on in the background only for as long as somebody keeps asking after it. */
final class Errand {
    private static final Duration UNWATCHED = Duration.ofSeconds(15);

    private final BooleanSupplier step;
    private long lastAsked;
    private boolean running;

    /** The step does a piece of the work, and returns false if none was left. */
    Errand(BooleanSupplier step) {
        this.step = step;
    }

    synchronized void keepGoing() {
        lastAsked = System.nanoTime();
        if (!running) {
            running = true;
            Thread thread = new Thread(this::run, "list");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void run() {
        try {
            boolean more = true;
            while (more && isWatched()) {
                more = step.getAsBoolean();
            }
        } catch (CancellationException unwanted) {
            // Another query or another list has taken its place.
        } finally {
            synchronized (this) {
                running = false;
            }
        }
    }

    private synchronized boolean isWatched() {
        return System.nanoTime() - lastAsked < UNWATCHED.toNanos();
    }
}
