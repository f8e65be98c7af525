package org.whydoku.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a command's results go: standard output, or the file of {@code -o}. It is buffered, yet flushes itself many
 * times a second, so callers need not. {@link #commit} it when the results are whole, and close it in any case.
 */
public final class ResultStream extends OutputStream {
    private static final int FLUSH_MILLIS = 40;

    private final Terminal terminal;
    private final @Nullable OutputFile file;
    private final byte[] buffer = new byte[1 << 16];
    private final Ticker flusher = new Ticker("flush", FLUSH_MILLIS, this::flushUnasked);
    private int length;
    private @Nullable IOException failure;
    private boolean closed;

    private ResultStream(Terminal terminal, @Nullable OutputFile file) {
        this.terminal = terminal;
        this.file = file;
    }

    /** Opens a file, or standard output for null or {@code -}. */
    public static ResultStream open(Terminal terminal, @Nullable Path file) throws IOException {
        return open(terminal, file, 0);
    }

    /** Returns the name that a file has until it is whole. */
    public static Path draftOf(Path file) throws IOException {
        return OutputFile.draftOf(file);
    }

    static ResultStream open(Terminal terminal, @Nullable Path file, long keptBytes) throws IOException {
        boolean standard = file == null || file.toString().equals("-");
        ResultStream stream =
                new ResultStream(terminal, file == null || standard ? null : OutputFile.open(file, keptBytes));
        stream.flusher.start();
        if (stream.file != null) {
            stream.file.onSignal(stream::stopForSignal);
        }
        return stream;
    }

    /** Returns whether results of this type would garble the terminal that shows them. */
    public boolean wouldGarble(String mediaType) {
        return isTerminal()
                && !mediaType.startsWith("text/")
                && !mediaType.endsWith("json")
                && !mediaType.endsWith("xml");
    }

    private boolean isTerminal() {
        return file == null && terminal.showsOutput();
    }

    /** Returns whether a terminal shows the results, and its user has not set {@code NO_COLOR}. */
    public boolean wantsColor() {
        return isTerminal() && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }

    public void print(String text) throws IOException {
        write(text.getBytes(StandardCharsets.UTF_8));
    }

    public synchronized void println(String line) throws IOException {
        print(line);
        write('\n');
    }

    @Override
    public synchronized void write(int value) throws IOException {
        makeRoom();
        buffer[length++] = (byte) value;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int count) throws IOException {
        for (int done = 0; done < count; ) {
            makeRoom();
            int part = Math.min(count - done, buffer.length - length);
            System.arraycopy(bytes, offset + done, buffer, length, part);
            length += part;
            done += part;
        }
    }

    @Override
    public synchronized void flush() throws IOException {
        if (failure != null) {
            throw failure;
        }
        try {
            if (file != null) {
                file.write(buffer, length);
            } else if (length > 0) {
                terminal.write(buffer, length);
            }
            length = 0;
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    /** Says that the results are whole. Only now does the file of {@code -o} get its name. */
    public synchronized void commit() throws IOException {
        flush();
        if (file != null) {
            file.commit();
        }
        closed = true;
    }

    @Override
    public synchronized void close() throws IOException {
        flusher.stop();
        if (closed) {
            return;
        }
        closed = true;
        try {
            if (failure == null) {
                flush();
            }
        } finally {
            if (file != null) {
                file.abandon(terminal);
            }
        }
    }

    /** Closes the file between two lines, and then lets the command end as quietly as on a closed pipe. */
    private synchronized void stopForSignal() {
        try {
            close();
        } catch (IOException e) {
            // The user has been told where the results are, and the process is ending.
        }
        failure = new StandardOutput.ClosedPipeException();
    }

    private void makeRoom() throws IOException {
        if (length == buffer.length || failure != null) {
            flush();
        }
    }

    private synchronized void flushUnasked() {
        try {
            flush();
        } catch (IOException e) {
            // The failure is kept, and the next write throws it.
            flusher.stop();
        }
    }
}
