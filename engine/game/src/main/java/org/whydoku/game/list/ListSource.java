package org.whydoku.game.list;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.search.Cancellation;

/** The bytes of a list as they come, and then its rows as they are read in the background. Threads may share it. */
public final class ListSource implements Closeable {
    /** How far the list is read. */
    public enum Stage {
        READING,
        WHOLE,
        /** The list has more records than the heap has room for. */
        CUT
    }

    /** A rated row takes a third of this, and searching and sorting as much again. */
    private static final int HEAP_FOR_A_ROW = 300;

    /** The search for one record may pass over many pages, and must notice when nobody waits for it. */
    private static final Duration LONGEST_STEP = Duration.ofSeconds(1);

    private final long size;
    private final long mostRows;
    private final Spool bytes;
    private final Cancellation step = new Cancellation();
    private final Entries entries;
    private final StoredEntries stored;
    private final List<ListRow> rows = Collections.synchronizedList(new ArrayList<>());
    private final Errand reading = new Errand(this::readNext);
    private volatile Stage stage = Stage.READING;
    private volatile @Nullable IOException failure;

    /** Takes the number of bytes that are to come. */
    public ListSource(long size, PuzzleReader reader, ReadOptions options) throws IOException {
        this(size, reader, options, Runtime.getRuntime().maxMemory() / HEAP_FOR_A_ROW);
    }

    ListSource(long size, PuzzleReader reader, ReadOptions options, long mostRows) throws IOException {
        // Opening refuses a format that is not loaded, which should leave no file open.
        reader.open("", options);
        this.size = size;
        this.mostRows = mostRows;
        bytes = new Spool();
        entries = reader.open(bytes.stream(), options).until(step);
        stored = new StoredEntries();
    }

    /** Takes the next piece. Its offset makes sure that none is lost or doubled. */
    public synchronized void receive(long offset, byte[] piece) throws IOException {
        if (offset != bytes.size() || offset + piece.length > size) {
            throw new IllegalArgumentException("the list has " + bytes.size() + " of its " + size + " bytes, so "
                    + piece.length + " more do not fit at the offset " + offset);
        }
        bytes.append(ByteBuffer.wrap(piece));
    }

    /** Keeps the reading going, and returns how far it has come. */
    Stage goOn() {
        IOException failed = failure;
        if (failed != null) {
            throw new UncheckedIOException(failed);
        }
        if (stage == Stage.READING && bytes.size() == size) {
            reading.keepGoing();
        }
        return stage;
    }

    int rowCount() {
        return rows.size();
    }

    ListRow row(int index) {
        return rows.get(index);
    }

    List<ListRow> rowsSoFar() {
        return List.copyOf(rows);
    }

    @Override
    public void close() throws IOException {
        try (stored) {
            bytes.close();
        }
    }

    private boolean readNext() {
        step.allow(LONGEST_STEP);
        try {
            if (entries.hasNext() && rows.size() < mostRows) {
                rows.add(stored.add(rows.size() + 1, entries.next()));
                return true;
            }
            stage = entries.hasNext() ? Stage.CUT : Stage.WHOLE;
            bytes.close();
        } catch (CancellationException stepIsOver) {
            return true;
        } catch (IOException | UncheckedIOException e) {
            String folder = System.getProperty("java.io.tmpdir");
            failure = new IOException("cannot keep the list in the temporary folder " + folder + ": " + e.getMessage());
        }
        return false;
    }
}
