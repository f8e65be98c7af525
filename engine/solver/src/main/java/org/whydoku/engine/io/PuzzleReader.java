package org.whydoku.engine.io;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.catalogue.Offer;

/** Reads puzzles in every loaded format. Immutable, so that all threads can share it. */
public final class PuzzleReader {
    private final List<PuzzleFormat> formats = new ArrayList<>();
    private final LoadedKinds kinds;

    public PuzzleReader(Catalogue catalogue) {
        kinds = catalogue.kinds();
        for (Offer<PuzzleFormat> offer : catalogue.offers(PuzzleFormat.class)) {
            if (offer.instance().reads()) {
                insertByPriority(offer.instance());
            }
        }
    }

    /**
     * Starts reading a stream, which the caller closes. Nothing is read until the first entry is asked for.
     *
     * @throws IllegalArgumentException with a message for the user, if the options name a format that cannot be read
     */
    public Entries open(InputStream in, ReadOptions options) {
        return new Entries(formats, kinds, options.from() == null ? null : named(options.from()), in, options);
    }

    /** Starts reading a text, as {@link #open(InputStream, ReadOptions)} does a stream. */
    public Entries open(String text, ReadOptions options) {
        return open(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), options);
    }

    /**
     * Reads the first record of a text.
     *
     * @throws InvalidPuzzleException if that is not a puzzle
     */
    public Entry.Found first(String text, ReadOptions options) {
        Entry entry = open(text, options).next();
        if (entry instanceof Entry.Refused refused) {
            throw new InvalidPuzzleException("line " + refused.line() + ": " + refused.message());
        }
        return (Entry.Found) entry;
    }

    private PuzzleFormat named(String id) {
        List<String> ids = new ArrayList<>();
        for (PuzzleFormat format : formats) {
            if (format.id().equalsIgnoreCase(id)) {
                return format;
            }
            ids.add(format.id());
        }
        ids.sort(null);
        throw new IllegalArgumentException("no format '" + id + "' can be read; these can: " + String.join(", ", ids));
    }

    private void insertByPriority(PuzzleFormat format) {
        int place = formats.size();
        while (place > 0 && formats.get(place - 1).priority() < format.priority()) {
            place--;
        }
        formats.add(place, format);
    }
}
