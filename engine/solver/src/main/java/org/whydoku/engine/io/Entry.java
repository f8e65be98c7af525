package org.whydoku.engine.io;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;

/** One record of an input: a puzzle, or the reason why it could not be read. Messages do not repeat the line. */
public sealed interface Entry {

    /** Returns the line on which the puzzle starts or the fault lies, counted from 1. */
    long line();

    /**
     * A puzzle, the id of the format that read it, and what the user should know about that reading.
     *
     * @param written its own lines, if {@link Entries#keepWritten} asked for them and it has any
     */
    record Found(
            long line,
            Puzzle puzzle,
            String format,
            List<String> warnings,
            @Nullable Written written) implements Entry {
        public Found(long line, Puzzle puzzle, String format, List<String> warnings) {
            this(line, puzzle, format, warnings, null);
        }
    }

    /**
     * A record that could not be read.
     *
     * @param clashing its clues as a Sukaku, if the fault is that givens clash
     */
    record Refused(long line, String message, @Nullable Position clashing) implements Entry {
        public Refused(long line, String message) {
            this(line, message, null);
        }
    }
}
