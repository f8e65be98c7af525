package org.whydoku.engine.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.engine.guard.PluginFailedException;

/** Offers an input to the formats that read bytes, before any of it is taken for text. */
final class WholeInput {
    // A call may report nothing, as for a page without a grid; only a parser that is stuck makes this many in a row.
    private static final int MAX_FRUITLESS_CALLS = 20_000;
    // No record fits in less than a bit, even in an archive.
    private static final int MAX_CALLS_FOR_A_BYTE = 8;

    private final Deque<PuzzleFormat> unasked;
    private final @Nullable PuzzleFormat chosen;
    private final Lines lines;
    private final FormatInput input;
    private byte @Nullable [] head;
    private @Nullable Parser parser;
    private int fruitlessCalls;
    private long callsLeft;

    WholeInput(List<PuzzleFormat> formats, @Nullable PuzzleFormat chosen, Lines lines, FormatInput input) {
        unasked = new ArrayDeque<>(formats);
        if (chosen != null) {
            unasked.remove(chosen);
            unasked.addFirst(chosen);
        }
        this.chosen = chosen;
        this.lines = lines;
        this.input = input;
    }

    /** Does a little, and returns whether there is more to do. If nothing was reported by then, the input is text. */
    boolean advance() throws IOException {
        try {
            return parser == null ? offerToNext() : read(parser);
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (InvalidPuzzleException e) {
            input.refuse(1, e);
        } catch (PluginFailedException e) {
            input.refuse(1, String.valueOf(e.getMessage()));
        } catch (RuntimeException | LinkageError | StackOverflowError | OutOfMemoryError e) {
            input.refuse(1, "the format '" + input.format() + "' failed: " + e);
        }
        return false;
    }

    private boolean offerToNext() throws IOException {
        if (head == null) {
            head = lines.start(PuzzleFormat.HEAD_BYTES, /* waiting= */ false);
        }
        PuzzleFormat format = unasked.poll();
        if (format == null) {
            lines.hide(false);
            return false;
        }
        input.setFormat(format.id());
        if (format.recognizesBytes(head.clone())) {
            start(format, lines.start(PuzzleFormat.MAX_BYTES + 1, /* waiting= */ true));
        }
        return true;
    }

    private void start(PuzzleFormat format, byte[] content) throws IOException {
        if (chosen != null && !format.equals(chosen)) {
            throw Entries.notTheChosen(format, chosen);
        }
        if (content.length > PuzzleFormat.MAX_BYTES) {
            throw new InvalidPuzzleException("the file is larger than the limit of " + (PuzzleFormat.MAX_BYTES >> 20)
                    + " MB for what is not text; save a smaller one");
        }
        lines.hide(true);
        fruitlessCalls = 0;
        callsLeft = MAX_FRUITLESS_CALLS + (long) MAX_CALLS_FOR_A_BYTE * content.length;
        try {
            parser = format.bytesParser(content, input);
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    private boolean read(Parser reading) throws IOException {
        boolean more;
        try {
            more = reading.advance();
        } catch (IOException e) {
            throw damaged(e);
        }
        fruitlessCalls = input.hasEntry() ? 0 : fruitlessCalls + 1;
        if (more && (fruitlessCalls > MAX_FRUITLESS_CALLS || --callsLeft < 0)) {
            throw new InvalidPuzzleException(
                    "the format '" + input.format() + "' does not get to the end of this file");
        }
        parser = more ? reading : null;
        return more || !input.hasReported();
    }

    /** The bytes are in memory, so a failure to read them lies in them and not in the stream. */
    private InvalidPuzzleException damaged(IOException failure) throws InterruptedIOException {
        if (failure instanceof InterruptedIOException interrupted) {
            throw interrupted;
        }
        return new InvalidPuzzleException("the file is damaged or cut off: the format '" + input.format() + "' met "
                + (failure.getMessage() == null ? "its end" : "\"" + failure.getMessage() + "\""));
    }
}
