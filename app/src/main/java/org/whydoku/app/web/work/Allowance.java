package org.whydoku.app.web.work;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.search.Cancellation;

/** Caps the work that is done while a request waits: how much of it at once, for how long, and how many may queue. */
public final class Allowance {
    private static final Duration QUEUE_LIMIT = Duration.ofSeconds(10);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);
    /** Each request in the queue holds one of the server's threads. */
    private static final int MAX_QUEUED = 32;

    private final Semaphore admitted;
    private final Semaphore places;
    private final Duration timeLimit;

    /** Work that checks its cancellation. */
    public interface Work<T> {
        T run(Cancellation cancellation) throws IOException;
    }

    /** Who waits for the work. */
    public interface Client {
        void onLeaving(Runnable action);
    }

    public Allowance(int atOnce, Duration timeLimit) {
        this.admitted = new Semaphore(atOnce + MAX_QUEUED);
        this.places = new Semaphore(atOnce, true);
        this.timeLimit = timeLimit;
    }

    /** Does the work in its turn. It ends, or loses its turn, when its client leaves. */
    public <T> T run(Client client, Work<T> work) throws IOException, InterruptedException {
        if (!admitted.tryAcquire()) {
            throw busy();
        }
        try {
            Cancellation cancellation = new Cancellation();
            client.onLeaving(cancellation::cancel);
            awaitTurn(cancellation);
            try {
                cancellation.allow(timeLimit);
                return work.run(cancellation);
            } finally {
                places.release();
            }
        } finally {
            admitted.release();
        }
    }

    private void awaitTurn(Cancellation cancellation) throws InterruptedException {
        for (long looks = QUEUE_LIMIT.dividedBy(BETWEEN_LOOKS); looks > 0; looks--) {
            if (places.tryAcquire(BETWEEN_LOOKS.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
            cancellation.check();
        }
        throw busy();
    }

    private static Refusal busy() {
        return new Refusal(429, "busy");
    }
}
