package org.whydoku.app.web.work;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.whydoku.app.web.view.Refusal;

/**
 * The running jobs and the latest results. Each job has a thread of its own, so that a hint never queues behind a rating.
 * A job whose client has left is cancelled.
 */
public final class Jobs implements AutoCloseable {
    static final int MAX_RUNNING = 32;
    private static final int MAX_KEPT = 64;
    private static final Duration TIME_LIMIT = Duration.ofMinutes(30);
    private static final Duration ABANDONED_AFTER = Duration.ofSeconds(10);

    private final Map<String, Job> byId = new LinkedHashMap<>(MAX_KEPT, 0.75f, true);
    private final ScheduledExecutorService watchman =
            Executors.newSingleThreadScheduledExecutor(task -> daemon(task, "whydoku-jobs"));
    private final Future<?> watch;

    private final Consumer<String> warnings;

    /** {@code warnings} hears of each job that fails by a fault of the server's own. */
    public Jobs(Consumer<String> warnings) {
        this.warnings = warnings;
        long period = ABANDONED_AFTER.toMillis() / 4;
        watch = watchman.scheduleWithFixedDelay(
                () -> cancelUnasked(ABANDONED_AFTER), period, period, TimeUnit.MILLISECONDS);
    }

    public synchronized Job start(Job.Work work) {
        if (byId.values().stream().filter(Job::isRunning).count() >= MAX_RUNNING) {
            throw new Refusal(429, "busy");
        }
        if (byId.size() >= MAX_KEPT) {
            byId.values().stream()
                    .filter(job -> !job.isRunning())
                    .findFirst()
                    .ifPresent(oldest -> byId.remove(oldest.id()));
        }
        Job job = new Job();
        job.cancellation().allow(TIME_LIMIT);
        byId.put(job.id(), job);
        daemon(() -> job.run(work, warnings), "whydoku-job").start();
        return job;
    }

    public synchronized Job get(String id) {
        Job job = byId.get(id);
        if (job == null) {
            throw new Refusal(404, "no-job");
        }
        return job;
    }

    public StepSource steps(String id) {
        return get(id).result() instanceof StepSource steps ? steps : explanation(id);
    }

    /** Returns the result of a job that has given steps which can be played. */
    public Explanation explanation(String id) {
        if (get(id).result() instanceof Explanation explanation) {
            return explanation;
        }
        throw new Refusal(409, "no-steps");
    }

    @Override
    public synchronized void close() {
        watch.cancel(false);
        watchman.shutdown();
        byId.values().forEach(Job::cancel);
    }

    static Thread daemon(Runnable task, String name) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }

    private synchronized void cancelUnasked(Duration limit) {
        byId.values().stream()
                .filter(job -> job.isRunning() && job.unaskedFor().compareTo(limit) > 0)
                .forEach(Job::cancel);
    }
}
