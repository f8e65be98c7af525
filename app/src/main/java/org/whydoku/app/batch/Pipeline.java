package org.whydoku.app.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whydoku.search.Cancellation;

/** The threads of a parallel batch: one reads, several work, and the caller writes. */
final class Pipeline<J, R> {
    /** Long enough to hide the cost of a hand-off, and short enough to keep all threads busy to the end. */
    private static final long CHUNK_NANOS = 2_000_000;

    private final Batch.Source<J> source;
    private final Batch.Workers<J, R> workers;
    private final Backlog<J, R> backlog;
    private final List<Cancellation> cancellations = new ArrayList<>();
    private volatile @Nullable Throwable sourceFailure;
    private volatile @Nullable Throwable workerFailure;

    Pipeline(int threads, Batch.Source<J> source, Batch.Workers<J, R> workers) {
        this.source = source;
        this.workers = workers;
        backlog = new Backlog<>(threads);
        for (int thread = 0; thread < threads; thread++) {
            cancellations.add(new Cancellation());
        }
    }

    void drainTo(Batch.Sink<R> sink) throws IOException {
        start("batch reader", this::read);
        try {
            for (List<R> results = backlog.nextResults(); results != null; results = backlog.nextResults()) {
                for (R result : results) {
                    if (!sink.accept(result)) {
                        return;
                    }
                }
            }
            rethrow(workerFailure);
            rethrow(sourceFailure);
        } finally {
            backlog.stop();
            for (Cancellation cancellation : cancellations) {
                cancellation.cancel();
            }
        }
    }

    private void read() {
        try {
            int started = 0;
            for (J job = source.next(); job != null && backlog.add(job); job = source.next()) {
                if (started < cancellations.size()) {
                    Cancellation cancellation = cancellations.get(started++);
                    start("batch worker " + started, () -> work(cancellation));
                }
            }
        } catch (Throwable failure) {
            sourceFailure = failure;
        } finally {
            backlog.noMoreJobs();
        }
    }

    private void work(Cancellation cancellation) {
        try {
            Function<J, R> worker = null;
            int size = 1;
            for (Backlog.Chunk<J> chunk = backlog.claim(size); chunk != null; chunk = backlog.claim(size)) {
                if (worker == null) {
                    worker = workers.create(cancellation);
                }
                List<R> results = new ArrayList<>(chunk.jobs().size());
                long deadline = System.nanoTime() + CHUNK_NANOS;
                boolean inTime = true;
                while (inTime && results.size() < chunk.jobs().size()) {
                    results.add(worker.apply(chunk.jobs().get(results.size())));
                    inTime = System.nanoTime() - deadline < 0;
                }
                backlog.finish(chunk, results);
                size = inTime ? Math.min(2 * size, Backlog.LARGEST_CHUNK) : results.size();
            }
        } catch (Throwable failure) {
            workerFailure = failure;
            backlog.stop();
        }
    }

    /** The threads are daemons, since a reader that waits for input cannot be stopped. */
    private static void start(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
    }

    private static void rethrow(@Nullable Throwable failure) throws IOException {
        if (failure instanceof IOException checked) {
            throw checked;
        }
        if (failure instanceof RuntimeException unchecked) {
            throw unchecked;
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw new IllegalStateException(failure);
        }
    }
}
