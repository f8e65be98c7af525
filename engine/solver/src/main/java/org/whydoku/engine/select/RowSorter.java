package org.whydoku.engine.select;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Sorts more rows than fit in memory: sorted runs go to temporary files, which are then merged. */
final class RowSorter implements Closeable {
    /** A row and its place among all that were selected, which makes each sort stable. */
    record Numbered(long number, Row row) {}

    interface Sink {
        void accept(Numbered row) throws IOException;
    }

    private static final int BUFFER = 1 << 15;

    private record Run(FileChannel file, int rows) {}

    private record Head(Numbered row, DataInputStream rest, int left) {}

    private final Comparator<Numbered> order;
    private final long mostBytes;
    private final List<Numbered> held = new ArrayList<>();
    private final List<Run> runs = new ArrayList<>();
    private long bytes;

    RowSorter(Comparator<Row> order, long mostBytes) {
        this.order = Comparator.comparing(Numbered::row, order).thenComparingLong(Numbered::number);
        this.mostBytes = mostBytes;
    }

    void add(Numbered row) throws IOException {
        held.add(row);
        bytes += row.row().bytesInMemory();
        if (bytes > mostBytes) {
            spill();
        }
    }

    void drainTo(Sink sink) throws IOException {
        if (runs.isEmpty()) {
            held.sort(order);
            for (Numbered row : held) {
                sink.accept(row);
            }
            return;
        }
        spill();
        PriorityQueue<Head> heads = new PriorityQueue<>(Comparator.comparing(Head::row, order));
        for (Run run : runs) {
            BufferedInputStream in = new BufferedInputStream(Channels.newInputStream(run.file.position(0)), BUFFER);
            advance(heads, new DataInputStream(in), run.rows);
        }
        for (Head head = heads.poll(); head != null; head = heads.poll()) {
            sink.accept(head.row);
            advance(heads, head.rest, head.left);
        }
    }

    @Override
    public void close() throws IOException {
        held.clear();
        for (Run run : runs) {
            run.file.close();
        }
    }

    private static void advance(PriorityQueue<Head> heads, DataInputStream in, int left) throws IOException {
        if (left > 0) {
            heads.add(new Head(new Numbered(in.readLong(), Row.read(in)), in, left - 1));
        }
    }

    private void spill() throws IOException {
        held.sort(order);
        try {
            // Deleting on close leaves nothing behind, even if the process is killed.
            FileChannel file = FileChannel.open(
                    Files.createTempFile("whydoku-", ".rows"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            runs.add(new Run(file, held.size()));
            DataOutputStream out =
                    new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), BUFFER));
            for (Numbered row : held) {
                out.writeLong(row.number);
                row.row.write(out);
            }
            out.flush();
        } catch (IOException e) {
            throw new IOException(
                    "cannot sort in the temporary folder " + System.getProperty("java.io.tmpdir") + ": "
                            + e.getMessage(),
                    e);
        }
        held.clear();
        bytes = 0;
    }
}
