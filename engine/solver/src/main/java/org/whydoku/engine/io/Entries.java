package org.whydoku.engine.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.guard.PluginFailedException;
import org.whydoku.search.Cancellation;

/**
 * The records of one input, read as they are asked for. There is always at least one, since an input with no puzzle
 * is refused. A failing stream is an {@link UncheckedIOException}. For one thread at a time.
 */
public final class Entries implements Iterator<Entry> {
    // Far more puzzles than fit on the longest line, so only a parser that is stuck gets here.
    private static final int MAX_CALLS_ON_ONE_LINE = 2_000_000;
    // A call that reports nothing counts for many, because calls of an installed format are slow.
    private static final int FRUITLESS_CALL = 100;

    private final List<PuzzleFormat> formats;
    private final @Nullable PuzzleFormat chosen;
    private final Lines lines;
    private final FormatInput input;
    private @Nullable WholeInput wholeInput;
    private final Function<String, Entries> rereader;
    private @Nullable Transcript transcript;
    private @Nullable Parser parser;
    private @Nullable Cancellation cancellation;
    private long parserStart;
    private int callsOnThisLine;
    private boolean sawText;
    private boolean ended;

    Entries(
            List<PuzzleFormat> formats,
            LoadedKinds kinds,
            @Nullable PuzzleFormat chosen,
            InputStream in,
            ReadOptions options) {
        this(formats, kinds, chosen, in, options, /* nested= */ false);
    }

    /** A nested text is a part of a file, so it is never bytes and may hold no puzzle. */
    Entries(
            List<PuzzleFormat> formats,
            LoadedKinds kinds,
            @Nullable PuzzleFormat chosen,
            InputStream in,
            ReadOptions options,
            boolean nested) {
        this.formats = formats;
        this.chosen = chosen;
        rereader = text -> new Entries(
                formats, kinds, chosen, new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), options, true);
        lines = new Lines(in);
        input = new FormatInput(lines, options, formats, kinds, chosen == null ? null : chosen.id(), nested);
        wholeInput = nested ? null : new WholeInput(formats, chosen, lines, input);
    }

    /** Makes each entry carry the lines that it was read from. Call it before the first is asked for. */
    public void keepWritten() {
        transcript = new Transcript(rereader);
        lines.transcribe(transcript);
    }

    /**
     * Makes the search for an entry, which may pass over many pages or lines, throw once this is cancelled. Given more
     * time, it goes on where it stopped.
     */
    public Entries until(Cancellation limit) {
        cancellation = limit;
        return this;
    }

    @Override
    public boolean hasNext() {
        try {
            while (!input.hasEntry() && !ended) {
                if (cancellation != null) {
                    cancellation.check();
                }
                if (wholeInput == null) {
                    step();
                } else if (!wholeInput.advance()) {
                    wholeInput = null;
                    ended = input.hasReported();
                }
            }
        } catch (IOException e) {
            ended = true;
            throw new UncheckedIOException(e);
        }
        return input.hasEntry();
    }

    @Override
    public Entry next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Entry entry = input.takeEntry();
        if (transcript != null && entry instanceof Entry.Found found) {
            Written written = transcript.of(found, lines.current());
            return new Entry.Found(found.line(), found.puzzle(), found.format(), found.warnings(), written);
        }
        return entry;
    }

    private void step() throws IOException {
        long before = lines.skipped();
        long line = lines.number(0);
        try {
            if (parser == null) {
                detect();
            } else if (!parser.advance()) {
                dropParser();
            }
            callsOnThisLine = lines.skipped() == before ? callsOnThisLine + (input.hasEntry() ? 1 : FRUITLESS_CALL) : 0;
            if (callsOnThisLine > MAX_CALLS_ON_ONE_LINE) {
                input.refuse(line, "the format '" + input.format() + "' does not get past this line");
                ended = true;
            }
        } catch (InvalidPuzzleException e) {
            recover(line, before, e);
        } catch (PluginFailedException e) {
            recover(line, before, new InvalidPuzzleException(String.valueOf(e.getMessage())));
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            recover(line, before, new InvalidPuzzleException("the format '" + input.format() + "' failed: " + e));
        }
    }

    private void recover(long line, long skippedBefore, InvalidPuzzleException fault) throws IOException {
        input.refuse(line, fault);
        parser = null;
        if (lines.skipped() == skippedBefore) {
            lines.skip(1);
        }
    }

    private void dropParser() throws IOException {
        parser = null;
        input.forgetHeading();
        if (lines.skipped() == parserStart) {
            lines.skip(1);
        }
    }

    private void detect() throws IOException {
        String text = input.peek(0);
        if (text == null) {
            end();
            return;
        }
        // A row of tabs is an empty row of a spreadsheet's grid.
        if (text.isBlank() && text.indexOf('\t') < 0) {
            lines.skip(1);
            return;
        }
        sawText |= !text.isBlank();
        PuzzleFormat format = recognized();
        if (format == null) {
            input.passOver();
        } else if (chosen != null && !format.equals(chosen)) {
            throw notTheChosen(format, chosen);
        } else {
            parserStart = lines.skipped();
            long first = lines.number(0);
            parser = format.parser(input);
            if (transcript != null) {
                transcript.beginParser(first);
            }
        }
    }

    static InvalidPuzzleException notTheChosen(PuzzleFormat found, PuzzleFormat chosen) {
        return new InvalidPuzzleException("this looks like the format '" + found.id() + "', not '" + chosen.id()
                + "'; leave out --from to read it");
    }

    private @Nullable PuzzleFormat recognized() throws IOException {
        if (chosen != null && recognizes(chosen)) {
            return chosen;
        }
        for (PuzzleFormat format : formats) {
            if (recognizes(format)) {
                return format;
            }
        }
        return null;
    }

    private boolean recognizes(PuzzleFormat format) throws IOException {
        input.setFormat(format.id());
        return format.recognizes(input);
    }

    private void end() {
        ended = true;
        String fault = lines.fault();
        if (fault != null) {
            input.refuse(lines.number(0), fault);
        } else if (!input.hasReported() && !input.isNested()) {
            input.refuse(1, noPuzzle());
        }
    }

    private String noPuzzle() {
        if (formats.isEmpty()) {
            return "no plugin that reads puzzles is loaded";
        }
        if (!sawText) {
            return "no puzzle found: the input is empty";
        }
        return chosen != null
                ? "no puzzle found in the format '" + chosen.id() + "'"
                : "no puzzle found: expected a line of 81 cells, a grid, a link or a puzzle file";
    }
}
