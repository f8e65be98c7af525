package org.whydoku.engine.select;

import java.io.Closeable;
import java.io.IOException;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.whydoku.engine.io.Written;
import org.whydoku.engine.select.RowSorter.Numbered;

/** Puts the selected rows in their order and deals with isomorphs, in memory that does not grow with the list. */
public final class Arrangement implements Closeable {
    /** What becomes of records that are the same puzzle. */
    public enum Repeats {
        KEPT,
        /** Only the first of each set stays. */
        DROPPED,
        /** Each later one becomes a line that names the first, and nothing else stays. */
        LISTED
    }

    public interface Sink {
        void accept(Row row) throws IOException;
    }

    /** Two sorters may be full at once, beside the work in progress. */
    private static final long SHARE_OF_HEAP = 8;

    private final Repeats repeats;
    private final boolean sorts;
    private final Sink sink;
    private final RowSorter byKey;
    private final RowSorter byOrder;
    private long added;
    private @Nullable Row firstOfSet;

    /** Rows go straight to the sink if they are neither sorted nor compared. */
    public Arrangement(Repeats repeats, boolean sorts, Sink sink) {
        this(repeats, sorts, sink, Math.min(1L << 28, Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP));
    }

    Arrangement(Repeats repeats, boolean sorts, Sink sink, long bytesHeld) {
        this.repeats = repeats;
        this.sorts = sorts;
        this.sink = sink;
        byKey = new RowSorter(Comparator.comparing(Row::key), bytesHeld);
        byOrder = new RowSorter(Comparator.comparingDouble(Row::order), bytesHeld);
    }

    /** Takes the rows in the order of the input. */
    public void add(Row row) throws IOException {
        if (repeats != Repeats.KEPT) {
            byKey.add(new Numbered(added++, row));
        } else if (sorts) {
            byOrder.add(new Numbered(added++, row));
        } else {
            sink.accept(row);
        }
    }

    public void finish() throws IOException {
        byKey.drainTo(this::compare);
        byKey.close();
        byOrder.drainTo(numbered -> sink.accept(numbered.row()));
    }

    @Override
    public void close() throws IOException {
        byKey.close();
        byOrder.close();
    }

    private void compare(Numbered numbered) throws IOException {
        Row row = numbered.row();
        if (firstOfSet == null || !firstOfSet.key().equals(row.key())) {
            firstOfSet = row;
            if (repeats == Repeats.DROPPED) {
                byOrder.add(numbered);
            }
        } else if (repeats == Repeats.LISTED) {
            Written match = new Written("", "line " + row.line() + " matches line " + firstOfSet.line());
            byOrder.add(
                    new Numbered(numbered.number(), new Row(row.line(), row.key(), (double) firstOfSet.line(), match)));
        }
    }
}
