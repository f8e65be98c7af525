package org.whydoku.api.format;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Report;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Scenes;
import org.whydoku.api.strategy.Level;

/** Where a format writes, and what the host does for it meanwhile. Only the host implements it. */
public interface Output {

    /** Returns the stream for binary formats. It stays open. */
    OutputStream stream();

    /** Writes text to the {@link #stream} as UTF-8. Lines end with a line feed. */
    void print(String text) throws IOException;

    /** Returns the user's settings, which the format defines. */
    Map<String, String> options();

    /** Tells the user of a loss that {@link PuzzleFormat#keeps} cannot express. Each message is shown once. */
    void warn(String message);

    /** Returns a position as one line of JSON. */
    String toJson(Position position);

    /** Returns the solution that came with the puzzle, or else its only solution, or null if it has none or several. */
    @Nullable
    Position solution(Puzzle puzzle);

    /** Rates a puzzle. Returns null if it has no level, or the host cannot tell it in reasonable time. */
    default @Nullable Level level(Puzzle puzzle) {
        return null;
    }

    /** Returns how far logic solves a puzzle, or null if the host cannot tell in reasonable time. */
    default @Nullable Report explain(Puzzle puzzle, Locale locale) {
        return null;
    }

    /** Returns what lays out positions as shapes, with their words in this language. */
    default Scenes scenes(Locale locale) {
        throw new UnsupportedOperationException("this output cannot draw");
    }
}
