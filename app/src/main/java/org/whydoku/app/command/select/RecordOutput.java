package org.whydoku.app.command.select;

import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.Position;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.command.formats.OutputFormats;
import org.whydoku.engine.SolverAdviser;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.PuzzleWriter;
import org.whydoku.engine.io.Written;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.engine.select.PuzzleCodec;

/** Writes records as they were written; or as a new document, if they are parts of one that cannot stand alone. */
final class RecordOutput {
    private static final String HOLDS_ANY_POSITION = "json";

    private final Context context;
    private final ResultStream out;
    private @Nullable PuzzleWriter document;
    private boolean decided;
    private boolean warned;
    private String header = "";
    private @Nullable Boolean afterBlock;

    /** {@code format} is the one that the user asked for, or empty. */
    RecordOutput(Context context, ResultStream out, String format, Map<String, String> settings) throws IOException {
        this.context = context;
        this.out = out;
        if (!format.isEmpty()) {
            open(PuzzleWriter.format(context.catalogue(), format), settings);
        }
    }

    /** Returns what {@link #write} takes for a record. The first one decides how all are written. */
    Written prepare(Entry.Found found) throws IOException {
        if (!decided) {
            decide(found);
        }
        if (document != null) {
            return new Written("", PuzzleCodec.write(found.puzzle()));
        }
        Written written = found.written();
        if (written != null) {
            return written;
        }
        if (!warned) {
            warned = true;
            context.warn("the puzzle at line " + found.line() + " has no lines of its own, so it is written anew");
        }
        Position position = found.puzzle().position();
        return new Written("", PuzzleCodec.isPlain(position) ? position.givensText() : PositionJson.write(position));
    }

    void write(Written record) throws IOException {
        if (document != null) {
            document.write(PuzzleCodec.read(record.text()));
            return;
        }
        boolean block = record.header().isEmpty() && record.text().indexOf('\n') >= 0;
        boolean newHeader = !record.header().equals(header);
        if (afterBlock != null && (afterBlock || block || newHeader)) {
            out.println("");
        }
        if (newHeader && !record.header().isEmpty()) {
            out.println(record.header());
        }
        out.println(record.text());
        header = record.header();
        afterBlock = block;
    }

    void finish() throws IOException {
        if (document != null) {
            document.finish();
        }
    }

    private void decide(Entry.Found first) throws IOException {
        decided = true;
        for (Offer<PuzzleFormat> offer : context.catalogue().offers(PuzzleFormat.class)) {
            PuzzleFormat read = offer.instance();
            if (read.id().equals(first.format())
                    && first.written() == null
                    && !read.mediaType().startsWith("text/")) {
                PuzzleFormat format =
                        read.writes() ? read : PuzzleWriter.format(context.catalogue(), HOLDS_ANY_POSITION);
                context.warn("the records cannot be cut out of this " + read.id()
                        + " file, so they are written anew, as " + format.id() + "; --to names another format");
                open(format, Map.of());
            }
        }
    }

    private void open(PuzzleFormat format, Map<String, String> settings) throws IOException {
        decided = true;
        OutputFormats.refuseBinaryOnTerminal(format, out);
        document = new PuzzleWriter(format, settings, out, context::warn, new SolverAdviser(context::newEngine));
    }
}
