package org.whydoku.app.command.rate;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.LineDecoder;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.ReadOptions;

/** Reads lines by serate's lax rules, and warns wherever those rules may have misread one. */
final class SerateInput {
    private static final int CELLS = 81;
    private static final int CANDIDATES = 729;
    private static final String USUAL_CELLS = "123456789.0_*-xX";

    /**
     * A line that counts as a puzzle.
     *
     * @param count which puzzle it is, from 1
     * @param position null if the line is no legal grid, for the {@code fault} given
     */
    record Line(
            long number, long count, String text, @Nullable Position position, String fault) {}

    private final LineDecoder lines;
    private final Geometry geometry;
    private final PuzzleReader reader;
    private final Consumer<String> warnings;
    private long number;
    private long count;

    SerateInput(InputStream in, Geometry geometry, PuzzleReader reader, Consumer<String> warnings) {
        this.geometry = geometry;
        lines = new LineDecoder(in);
        this.reader = reader;
        this.warnings = warnings;
    }

    @Nullable
    Line next() throws IOException {
        for (String raw = lines.next(); raw != null; raw = lines.next()) {
            number++;
            String text = raw.startsWith("\ufeff") ? raw.substring(1) : raw;
            if (text.length() >= CELLS) {
                return puzzleOf(text);
            }
            if (!text.isBlank() && !text.startsWith("#")) {
                warn("skipped, as it has fewer than 81 characters");
            }
        }
        if (lines.fault() != null) {
            throw new IOException("line " + (number + 1) + ": " + lines.fault());
        }
        if (count == 0) {
            warnings.accept("the input holds no puzzle");
        }
        return null;
    }

    private Line puzzleOf(String text) throws IOException {
        count++;
        try {
            return new Line(number, count, text, text.length() < CANDIDATES ? givens(text) : sukaku(text), "");
        } catch (IllegalArgumentException e) {
            return new Line(number, count, text, null, String.valueOf(e.getMessage()));
        }
    }

    private Position givens(String text) {
        char[] cells = text.substring(0, CELLS).toCharArray();
        int unusual = -1;
        for (int cell = 0; cell < CELLS; cell++) {
            unusual = unusual < 0 && USUAL_CELLS.indexOf(cells[cell]) < 0 ? cell : unusual;
            cells[cell] = cells[cell] >= '1' && cells[cell] <= '9' ? cells[cell] : '.';
        }
        if (unusual >= 0) {
            warn("character " + (unusual + 1) + ", '" + text.charAt(unusual) + "', is read as an empty cell");
        } else if (text.length() > CELLS && "123456789.0".indexOf(text.charAt(CELLS)) >= 0) {
            warn("the cells after the 81st are ignored");
        }
        return Position.parse(geometry, new String(cells));
    }

    private Position sukaku(String text) throws IOException {
        ReadOptions options =
                new ReadOptions("sukaku", geometry.boxHeight() == 0 ? "none" : null, geometry.rules(), Map.of());
        Entry entry = reader.open(text.substring(0, CANDIDATES), options).next();
        if (entry instanceof Entry.Found found) {
            return found.puzzle().position();
        }
        throw new IllegalArgumentException(((Entry.Refused) entry).message());
    }

    private void warn(String message) {
        warnings.accept("line " + number + ": " + message);
    }
}
