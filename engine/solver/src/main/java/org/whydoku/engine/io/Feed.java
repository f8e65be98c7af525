package org.whydoku.engine.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A stream that can be asked whether more is coming. What follows a puzzle may belong to it, but a program that sends
 * one puzzle and waits for the answer must get it. So a silent pipe is given a moment, and no longer.
 */
final class Feed implements Callable<Integer> {
    private static final long SHORT_WAIT_MILLIS = 250;
    private static final long LONG_WAIT_MILLIS = 2000;

    private final InputStream in;
    private long waitMillis = SHORT_WAIT_MILLIS;
    private @Nullable FutureTask<Integer> nextByte;

    Feed(InputStream in) {
        this.in = in;
    }

    /** Waits longer from now on, since this input has shown that its records come in parts. */
    void bePatient() {
        waitMillis = LONG_WAIT_MILLIS;
    }

    /** Returns whether {@link #read} has bytes or the end to report. Only the first call in a silence waits. */
    boolean isReady() throws IOException {
        if (nextByte != null) {
            return nextByte.isDone();
        }
        if (in instanceof ByteArrayInputStream || in.available() > 0) {
            return true;
        }
        nextByte = new FutureTask<>(this);
        Thread reader = new Thread(nextByte, "input");
        reader.setDaemon(true);
        reader.start();
        try {
            await(nextByte, waitMillis);
            return true;
        } catch (TimeoutException silent) {
            return false;
        }
    }

    int read(byte[] buffer, int offset, int length) throws IOException {
        if (nextByte == null) {
            return in.read(buffer, offset, length);
        }
        try {
            int value = await(nextByte, Long.MAX_VALUE);
            nextByte = null;
            buffer[offset] = (byte) value;
            return value < 0 ? -1 : 1;
        } catch (TimeoutException e) {
            throw new IOException(e);
        }
    }

    @Override
    public Integer call() throws IOException {
        return in.read();
    }

    private static int await(FutureTask<Integer> task, long millis) throws IOException, TimeoutException {
        try {
            return task.get(millis, TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("reading was interrupted");
        }
    }
}
