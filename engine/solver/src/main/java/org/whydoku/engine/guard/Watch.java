package org.whydoku.engine.guard;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A call of a plugin's code, or a whole solve that makes many, on another thread while the caller waits. Java cannot stop a thread, so one that
 * does not return is left behind as a daemon.
 */
public final class Watch {
    /** Code that may throw anything. */
    public interface Call {
        @Nullable
        Object run() throws Throwable;
    }

    /** Says that a call was given up on. The message is a predicate: "did not return ...". */
    public static final class AbandonedException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private AbandonedException(Duration patience) {
            super("did not return within " + patience.toMillis() / 1000.0
                    + " s (its thread is abandoned, and may keep a core busy until Whydoku ends)");
        }
    }

    /** Unwinds a solve whose caller has given up on it. Nothing may catch it, since another thread has taken over. */
    public static final class DismissedError extends Error {
        private static final long serialVersionUID = 1L;
    }

    private static final long TICK_NANOS = 50_000_000;
    /** Most calls end sooner than a parked thread wakes. */
    private static final long SPIN_NANOS = 50_000;

    /** Signs of life stretch the patience up to this many times, so that a loop which gives them ends too. */
    private static final int MOST_STRETCH = 60;

    private static final int ABANDONED = -1;
    private static final ThreadLocal<@Nullable Watch> CURRENT = new ThreadLocal<>();
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "plugin");
        thread.setDaemon(true);
        return thread;
    });

    private final boolean hosting;
    private final Thread caller = Thread.currentThread();
    /** Rises as the plugin enters the host and as it leaves, so it is odd while the host's code runs. */
    private final AtomicInteger crossings = new AtomicInteger();

    private volatile @Nullable Thread runner;
    private volatile boolean alive;
    private volatile boolean overdue;
    private volatile boolean done;
    private @Nullable Object result;
    private @Nullable Throwable thrown;

    private Watch(boolean hosting) {
        this.hosting = hosting;
        crossings.set(hosting ? 1 : 0);
    }

    /** Returns how long a plugin may stay away: the seconds in the system property {@code whydoku.patience}, or 10. */
    public static Duration patience() {
        return Duration.ofSeconds(Math.max(1, Integer.getInteger("whydoku.patience", 10)));
    }

    /**
     * Returns what the call returns, and throws what it throws.
     *
     * @throws AbandonedException if it runs for the whole patience without returning or giving a sign of life
     */
    public static @Nullable Object run(Duration patience, Call call) throws Throwable {
        return new Watch(false).outcome(patience, () -> defusing(call));
    }

    /** Like {@link #run} for the host's own code, of which only each stay {@link #inPlugin} is timed. */
    static @Nullable Object host(Duration patience, Call call) throws Throwable {
        return new Watch(true).outcome(patience, call);
    }

    /** Returns whether this thread runs a call of {@link #host}. */
    static boolean isHosting() {
        Watch watch = CURRENT.get();
        return watch != null && watch.hosting;
    }

    /** Runs a plugin's code on this thread if that is watched already, and else as {@link #run} does. */
    static void inPlugin(Call call) throws Throwable {
        Watch watch = CURRENT.get();
        if (watch == null || !watch.hosting) {
            run(patience(), call);
            return;
        }
        int inside = (watch.crossings.get() + 1) & Integer.MAX_VALUE;
        watch.crossings.set(inside);
        Throwable failure = null;
        try {
            defusing(call);
        } catch (Throwable thrown) {
            failure = thrown;
        }
        if (!watch.crossings.compareAndSet(inside, inside + 1)) {
            throw new DismissedError();
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** Reads the exception while the plugin's time still runs, since reading it may hang too. */
    private static @Nullable Object defusing(Call call) throws Throwable {
        try {
            return call.run();
        } catch (Throwable thrown) {
            throw Thrown.defused(thrown);
        }
    }

    private @Nullable Object outcome(Duration patience, Call call) throws Throwable {
        THREADS.execute(() -> perform(call));
        await(patience);
        if (thrown != null) {
            throw thrown;
        }
        return result;
    }

    /**
     * Runs the host's code for a plugin, unless that is abandoned. A long stay, as when waiting for input, is not the
     * plugin's time.
     *
     * @param signOfLife whether the patience starts again
     */
    static @Nullable Object intoHost(boolean signOfLife, Call call) throws Throwable {
        Watch watch = CURRENT.get();
        int before = watch == null ? 0 : watch.crossings.get();
        if (watch == null || (before != ABANDONED && before % 2 == 1)) {
            return call.run();
        }
        while (watch.overdue && watch.crossings.get() != ABANDONED) {
            // Held at the door, or a loop that is nearly always inside the host could never be caught outside.
            LockSupport.parkNanos(TICK_NANOS);
        }
        if (before == ABANDONED || !watch.crossings.compareAndSet(before, before + 1)) {
            throw new CancellationException("abandoned");
        }
        if (signOfLife) {
            watch.alive = true;
        }
        try {
            return call.run();
        } finally {
            watch.crossings.set((before + 2) & Integer.MAX_VALUE);
        }
    }

    private void perform(Call call) {
        runner = Thread.currentThread();
        CURRENT.set(this);
        try {
            result = call.run();
        } catch (Throwable failure) {
            thrown = failure;
        } finally {
            CURRENT.remove();
            runner = null;
            done = true;
            LockSupport.unpark(caller);
        }
    }

    private void await(Duration patience) {
        long last = System.nanoTime();
        while (!done && System.nanoTime() - last < SPIN_NANOS) {
            Thread.onSpinWait();
        }
        boolean interrupted = false;
        long silent = 0;
        long busy = 0;
        int seen = 0;
        while (!done) {
            LockSupport.parkNanos(TICK_NANOS);
            interrupted |= Thread.interrupted();
            long now = System.nanoTime();
            int current = crossings.get();
            // A tick counts for no more than its length, so that a suspended machine is not the plugin's fault.
            long tick = current == seen && current % 2 == 1 ? 0 : Math.min(now - last, 2 * TICK_NANOS);
            boolean anotherCall = hosting && current != seen;
            silent = alive || anotherCall ? 0 : silent + tick;
            busy = anotherCall ? 0 : busy + tick;
            alive = false;
            seen = current;
            last = now;
            overdue = silent > patience.toNanos() || busy / MOST_STRETCH > patience.toNanos();
            if (overdue && shutOut(current)) {
                boolean stretched = silent <= patience.toNanos();
                throw new AbandonedException(stretched ? patience.multipliedBy(MOST_STRETCH) : patience);
            }
        }
        if (interrupted) {
            caller.interrupt();
        }
    }

    /** Abandons the call, unless it is inside the host just now, where it may be changing something. */
    private boolean shutOut(int current) {
        if (done || current % 2 == 1 || !crossings.compareAndSet(current, ABANDONED)) {
            return false;
        }
        Thread thread = runner;
        if (thread != null) {
            thread.setName("abandoned plugin");
            thread.interrupt();
        }
        return true;
    }
}
