package org.whydoku.app.command.rate;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.cli.PuzzleCommand.Head;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.PuzzleText;

/**
 * Finds the place in the input at which an interrupted run stopped, by going through the partial file's lines and the
 * input side by side. A file that does not fit the input is refused, and nothing is changed.
 */
final class Resumption {
    private final Path draft;
    private final RatingFormat format;
    private final boolean hasGaps;
    private final Iterator<Entry> input;
    private final Checkpoint reached;
    private final ByteArrayOutputStream lineBytes = new ByteArrayOutputStream();
    private long keptBytes;
    private long inputLine;

    /**
     * Prepares to fill in how far the run had {@code reached}.
     *
     * @param hasGaps whether some puzzles get no line
     */
    Resumption(Path draft, RatingFormat format, boolean hasGaps, Iterator<Entry> input, Checkpoint reached) {
        this.draft = draft;
        this.format = format;
        this.hasGaps = hasGaps;
        this.input = input;
        this.reached = reached;
    }

    /** Takes what is done from the input. With a checkpoint, the few lines written after it are given up. */
    Head skipDone(@Nullable Checkpoint saved) throws IOException {
        if (saved != null && !saved.options.equals(reached.options)) {
            throw refusal("it was begun with " + saved.options + ", and now the options are " + reached.options);
        }
        if (saved != null && saved.grid != null && !saved.grid.equals(reached.grid)) {
            throw refusal("it was begun with " + (saved.grid.isEmpty() ? "neither --boxes nor --rules" : saved.grid));
        }
        if (Files.exists(draft)) {
            matchLines(saved == null ? Long.MAX_VALUE : saved.lines);
        }
        // After a power cut the file may lack lines that the checkpoint has counted.
        if (saved != null && reached.lines == saved.lines) {
            advanceTo(saved);
        }
        return new Head(keptBytes, inputLine, reached.entries > reached.failures, reached.failures > 0);
    }

    private void matchLines(long most) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(draft))) {
            long bytes = 0;
            for (long number = 1; reached.lines < most && readWholeLine(in); number++) {
                String line = lineBytes.toString(StandardCharsets.UTF_8);
                bytes += lineBytes.size() + 1;
                if (number > 1 || !format.isHeader(line)) {
                    findPuzzleOf(line, number);
                    reached.lines++;
                    keptBytes = bytes;
                }
            }
        }
    }

    private boolean readWholeLine(InputStream in) throws IOException {
        lineBytes.reset();
        for (int next = in.read(); next >= 0; next = in.read()) {
            if (next == '\n') {
                return true;
            }
            lineBytes.write(next);
        }
        return false;
    }

    private void findPuzzleOf(String line, long number) throws IOException {
        while (input.hasNext()) {
            boolean readable = takeEntry();
            if (format.isFailureAt(line, inputLine)) {
                reached.failures += readable ? 1 : 0;
                return;
            }
            if (readable && format.isAbout(line, reached.lastPuzzle)) {
                return;
            }
            if (!hasGaps) {
                break;
            }
        }
        throw refusal("its line " + number + " does not fit this input and these options");
    }

    private void advanceTo(Checkpoint saved) throws IOException {
        while (reached.entries < saved.entries && input.hasNext()) {
            takeEntry();
        }
        if (reached.entries != saved.entries || !reached.lastPuzzle.equals(saved.lastPuzzle)) {
            throw refusal("it ends at puzzle " + saved.entries + " of another input");
        }
        reached.failures = saved.failures;
        reached.summary.bins.putAll(saved.summary.bins);
        reached.summary.uses.putAll(saved.summary.uses);
    }

    /** Returns whether the entry is a puzzle. */
    private boolean takeEntry() {
        Entry entry = input.next();
        inputLine = entry.line();
        reached.entries++;
        if (entry instanceof Entry.Found found) {
            reached.lastPuzzle = PuzzleText.of(found.puzzle().position());
            return true;
        }
        reached.failures++;
        return false;
    }

    private IOException refusal(String cause) {
        return new IOException("cannot resume " + draft + ": " + cause + "; leave out --resume to start afresh");
    }
}
