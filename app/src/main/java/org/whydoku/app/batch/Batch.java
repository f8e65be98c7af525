package org.whydoku.app.batch;

import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whydoku.search.Cancellation;

/**
 * Runs a stream of jobs, and hands on their results in the order of the jobs, whatever the number of threads. The
 * memory needed does not grow with the stream. A job may take a microsecond or a minute.
 */
public final class Batch {
    /** Gives the jobs, to one thread at a time. */
    public interface Source<J> {
        /** Returns the next job, or null after the last. */
        @Nullable
        J next() throws IOException;
    }

    /** Makes the worker of one thread, on that thread, when it gets its first job. */
    public interface Workers<J, R> {
        /** Takes the thread's cancellation, which is cancelled when the batch ends early. */
        Function<J, R> create(Cancellation cancellation);
    }

    /** Takes the results, on the thread that called {@link #run}. */
    public interface Sink<R> {
        /** Returns false to end the batch before its source does. */
        boolean accept(R result) throws IOException;
    }

    private Batch() {}

    /**
     * Runs a batch. What the source, a worker or the sink throws ends it, and is thrown from here; if it was the source,
     * the results of the jobs before come first.
     */
    public static <J, R> void run(int threads, Source<J> source, Workers<J, R> workers, Sink<R> sink)
            throws IOException {
        if (threads > 1) {
            new Pipeline<>(threads, source, workers).drainTo(sink);
            return;
        }
        J job = source.next();
        if (job == null) {
            return;
        }
        Function<J, R> worker = workers.create(new Cancellation());
        while (job != null && sink.accept(worker.apply(job))) {
            job = source.next();
        }
    }
}
