package org.whydoku.app.web.work;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.search.Cancellation;

/** Caps the work that is done while a request waits: how much of it at once, and for how long. */
public final class Allowance {
    private static final Duration QUEUE_LIMIT = Duration.ofSeconds(10);

    private final Semaphore places;
    private final Duration timeLimit;

    /** Work that checks its cancellation. */
    public interface Work<T> {
        T run(Cancellation cancellation) throws IOException;
    }

    public Allowance(int atOnce, Duration timeLimit) {
        this.places = new Semaphore(atOnce, true);
        this.timeLimit = timeLimit;
    }

    public <T> T run(Work<T> work) throws IOException, InterruptedException {
        if (!places.tryAcquire(QUEUE_LIMIT.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new Refusal(429, "busy");
        }
        try {
            Cancellation cancellation = new Cancellation();
            cancellation.allow(timeLimit);
            return work.run(cancellation);
        } finally {
            places.release();
        }
    }
}
