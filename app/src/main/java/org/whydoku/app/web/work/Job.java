package org.whydoku.app.web.work;

import java.time.Duration;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.web.view.Complaint;
import org.whydoku.search.Cancellation;

/** Work that runs while its client asks after it, and that can be cancelled. */
public final class Job {
    /** What a job does. It must check the job's {@link Job#cancellation} often. */
    public interface Work {
        Result run(Job job);
    }

    /** What a job gives. */
    public interface Result {
        /** Returns the JSON for the client. */
        Object view(Locale locale);
    }

    /** A job as its client sees it. */
    public record View(
            String id,
            String state,
            double seconds,
            @Nullable Double progress,
            String error,
            @Nullable Object result) {}

    private final String id = UUID.randomUUID().toString();
    private final Cancellation cancellation = new Cancellation();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final long started = System.nanoTime();
    private volatile long lastAsked = started;
    private volatile boolean cancelled;
    private volatile @Nullable Double progress;
    private volatile @Nullable Result result;
    private volatile @Nullable Throwable failure;

    public String id() {
        return id;
    }

    public Cancellation cancellation() {
        return cancellation;
    }

    /** Returns the result, once the work has succeeded. */
    public @Nullable Result result() {
        return result;
    }

    public void cancel() {
        cancelled = true;
        cancellation.cancel();
    }

    /** Returns the job's state: at once when it ends, and otherwise after a while. */
    public View await(Duration patience, Locale locale) throws InterruptedException {
        lastAsked = System.nanoTime();
        boolean over = ended.await(patience.toNanos(), TimeUnit.NANOSECONDS);
        double seconds = Duration.ofNanos(System.nanoTime() - started).toMillis() / 1000.0;
        Result done = over ? result : null;
        Throwable thrown = failure;
        if (done != null) {
            return new View(id, "done", seconds, 1.0, "", done.view(locale));
        }
        if (cancelled || thrown == null) {
            return new View(id, cancelled ? "cancelled" : "running", seconds, progress, "", null);
        }
        return new View(
                id, "failed", seconds, progress, Complaint.of(thrown, locale).plain(), null);
    }

    /** Takes the share that is done, or null if that is not known. */
    void report(@Nullable Double share) {
        progress = share;
    }

    boolean isRunning() {
        return ended.getCount() > 0;
    }

    Duration unaskedFor() {
        return Duration.ofNanos(System.nanoTime() - lastAsked);
    }

    void run(Work work, Consumer<String> warnings) {
        try {
            result = work.run(this);
        } catch (RuntimeException | Error e) {
            failure = e;
            Complaint complaint = Complaint.of(e, Locale.ENGLISH);
            if (complaint.isOwnFault()) {
                warnings.accept(complaint.error());
            }
        } finally {
            ended.countDown();
        }
    }
}
