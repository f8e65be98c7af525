package org.whydoku.engine.io;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Offer;

/** Writes one document of puzzles, one at a time, and warns of what its format cannot hold. For one thread at a time. */
public final class PuzzleWriter {
    private final FormatOutput output;
    private final Runnable warnOfUnusedOptions;
    private final Losses losses;
    private final Printer printer;

    /**
     * Starts a document.
     *
     * @param options settings that the format defines
     * @param out stays open, and should be buffered
     * @param warnings is told each warning once
     * @throws IllegalArgumentException with a message for the user, if an option's value is wrong
     */
    public PuzzleWriter(PuzzleFormat format, Map<String, String> options, OutputStream out, Consumer<String> warnings)
            throws IOException {
        this(format, options, out, warnings, Adviser.NONE);
    }

    /** Starts a document whose format can have its puzzles rated and explained. */
    public PuzzleWriter(
            PuzzleFormat format,
            Map<String, String> options,
            OutputStream out,
            Consumer<String> warnings,
            Adviser adviser)
            throws IOException {
        WatchedOptions watched = new WatchedOptions(options);
        output = new FormatOutput(watched, out, warnings, adviser);
        warnOfUnusedOptions = () -> watched.warnOfUnused(options.keySet(), format.id(), warnings);
        losses = new Losses(format, output);
        printer = format.printer(output);
    }

    /**
     * Finds a format that can be written.
     *
     * @throws IllegalArgumentException with a message for the user, if there is none with this id
     */
    public static PuzzleFormat format(Catalogue catalogue, String id) {
        List<String> ids = new ArrayList<>();
        for (Offer<PuzzleFormat> offer : catalogue.offers(PuzzleFormat.class)) {
            PuzzleFormat format = offer.instance();
            if (format.writes()) {
                if (format.id().equalsIgnoreCase(id)) {
                    return format;
                }
                ids.add(format.id());
            }
        }
        ids.sort(null);
        throw new IllegalArgumentException(
                "no format '" + id + "' can be written; these can: " + String.join(", ", ids));
    }

    /**
     * Adds a puzzle.
     *
     * @throws org.whydoku.api.grid.InvalidPuzzleException if the format cannot hold it at all; the document can go on
     */
    public void write(Puzzle puzzle) throws IOException {
        losses.refuseConstraints(puzzle.position().geometry());
        printer.print(puzzle);
        losses.warnOf(puzzle);
    }

    /** Ends the document and flushes the stream. Some formats write nothing before this. */
    public void finish() throws IOException {
        printer.finish();
        warnOfUnusedOptions.run();
        output.stream().flush();
    }
}
