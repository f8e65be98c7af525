package org.whydoku.app.batch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The jobs that wait for a worker and the results that wait for their turn, both bounded. Jobs are numbered from 0. */
final class Backlog<J, R> {
    static final int LARGEST_CHUNK = 256;

    /** How far the other workers may run ahead of a slow job. */
    private static final int FINISHED_CHUNKS_PER_THREAD = 64;

    /** Consecutive jobs, of which the first has this number. */
    record Chunk<J>(long first, List<J> jobs) {}

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition roomForJobs = lock.newCondition();
    private final Condition workToDo = lock.newCondition();
    private final Condition resultsInTurn = lock.newCondition();
    private final Queue<J> waiting = new ArrayDeque<>();
    private final TreeMap<Long, List<J>> handedBack = new TreeMap<>();
    private final Map<Long, List<R>> finished = new HashMap<>();
    private final int mostWaiting;
    private final int mostFinished;
    private long added;
    private long delivered;
    private boolean exhausted;
    private boolean stopped;

    Backlog(int threads) {
        mostWaiting = (threads + 2) * LARGEST_CHUNK;
        mostFinished = threads * FINISHED_CHUNKS_PER_THREAD;
    }

    /** Adds a job once there is room. Returns false if the batch has stopped. */
    boolean add(J job) {
        lock.lock();
        try {
            while (waiting.size() >= mostWaiting && !stopped) {
                roomForJobs.awaitUninterruptibly();
            }
            waiting.add(job);
            added++;
            if (finished.size() < mostFinished) {
                workToDo.signal();
            }
            return !stopped;
        } finally {
            lock.unlock();
        }
    }

    void noMoreJobs() {
        lock.lock();
        try {
            exhausted = true;
            resultsInTurn.signal();
        } finally {
            lock.unlock();
        }
    }

    /** Waits for the earliest jobs that nobody has, and takes at most this many. Returns null when the batch stops. */
    @Nullable
    Chunk<J> claim(int size) {
        lock.lock();
        try {
            while (!stopped) {
                boolean room = finished.size() < mostFinished;
                if (!handedBack.isEmpty() && (room || handedBack.firstKey() == delivered)) {
                    return takeHandedBack(size);
                }
                if (!waiting.isEmpty() && room) {
                    return takeWaiting(size);
                }
                workToDo.awaitUninterruptibly();
            }
            return null;
        } finally {
            lock.unlock();
        }
    }

    /** Takes the results of a chunk's first jobs. The rest, which turned out slow, go back for all workers to share. */
    void finish(Chunk<J> chunk, List<R> results) {
        lock.lock();
        try {
            finished.put(chunk.first(), results);
            handBack(chunk, results.size());
            if (chunk.first() == delivered) {
                resultsInTurn.signal();
            }
        } finally {
            lock.unlock();
        }
    }

    /** Waits for the results whose turn it is. Returns null after the last, or when the batch has stopped. */
    @Nullable
    List<R> nextResults() {
        lock.lock();
        try {
            while (!finished.containsKey(delivered) && !stopped && !(exhausted && delivered == added)) {
                resultsInTurn.awaitUninterruptibly();
            }
            List<R> results = finished.remove(delivered);
            if (results != null) {
                delivered += results.size();
                workToDo.signalAll();
            }
            return results;
        } finally {
            lock.unlock();
        }
    }

    void stop() {
        lock.lock();
        try {
            stopped = true;
            roomForJobs.signal();
            workToDo.signalAll();
            resultsInTurn.signal();
        } finally {
            lock.unlock();
        }
    }

    private Chunk<J> takeHandedBack(int size) {
        Map.Entry<Long, List<J>> earliest = handedBack.pollFirstEntry();
        Chunk<J> all = new Chunk<>(earliest.getKey(), earliest.getValue());
        int taken = Math.min(size, all.jobs().size());
        handBack(all, taken);
        return new Chunk<>(all.first(), all.jobs().subList(0, taken));
    }

    private Chunk<J> takeWaiting(int size) {
        long first = added - waiting.size();
        List<J> jobs = new ArrayList<>(size);
        while (jobs.size() < size && !waiting.isEmpty()) {
            jobs.add(waiting.remove());
        }
        if (waiting.size() <= mostWaiting / 2) {
            roomForJobs.signal();
        }
        return new Chunk<>(first, jobs);
    }

    private void handBack(Chunk<J> chunk, int kept) {
        if (kept < chunk.jobs().size()) {
            handedBack.put(
                    chunk.first() + kept,
                    chunk.jobs().subList(kept, chunk.jobs().size()));
            workToDo.signalAll();
        }
    }
}
