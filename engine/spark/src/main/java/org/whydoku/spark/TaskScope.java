package org.whydoku.spark;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import org.whydoku.search.Cancellation;

/** Cancels the engine's work when Spark kills the task that it runs in. Spark only sets a flag, so this polls it. */
final class TaskScope {
    private static final int POLL_MILLIS = 100;
    private static final ScheduledExecutorService POLLER = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "whydoku-task-watch");
        thread.setDaemon(true);
        return thread;
    });

    final Cancellation cancellation = new Cancellation();

    /** Null on the driver, where Spark works out a function of constants. */
    private final @Nullable TaskContext task = TaskContext.get();

    TaskScope() {
        TaskContext watched = task;
        if (watched != null) {
            Runnable poll = () -> {
                if (watched.isInterrupted()) {
                    cancellation.cancel();
                }
            };
            ScheduledFuture<?> polling = POLLER.scheduleWithFixedDelay(poll, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
            watched.addTaskCompletionListener((TaskCompletionListener) ended -> polling.cancel(false));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isCurrent() {
        return task == TaskContext.get();
    }

    /** Keeps a kill from being written down as a puzzle's error. */
    void stopIfKilled() {
        if (task != null && task.isInterrupted()) {
            throw new TaskKilledException("killed");
        }
    }
}
