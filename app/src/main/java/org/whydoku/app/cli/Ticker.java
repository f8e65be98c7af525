package org.whydoku.app.cli;

import java.util.concurrent.locks.LockSupport;

/** Repeats a task on a daemon thread. */
final class Ticker implements Runnable {
    private final String name;
    private final long nanos;
    private final Runnable task;
    private volatile boolean stopped;

    Ticker(String name, int millis, Runnable task) {
        this.name = name;
        this.nanos = millis * 1_000_000L;
        this.task = task;
    }

    void start() {
        Thread thread = new Thread(this, name);
        thread.setDaemon(true);
        thread.start();
    }

    /** A run of the task that has begun still ends. */
    void stop() {
        stopped = true;
    }

    @Override
    public void run() {
        for (LockSupport.parkNanos(nanos); !stopped; LockSupport.parkNanos(nanos)) {
            task.run();
        }
    }
}
