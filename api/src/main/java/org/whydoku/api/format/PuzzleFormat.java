package org.whydoku.api.format;

import java.io.IOException;
import java.util.Set;
import org.pf4j.ExtensionPoint;

/**
 * Reads puzzles in one format, writes them, or both. Plugins implement it. One instance serves all threads, so state
 * belongs in the {@link Parser} and the {@link Printer}.
 *
 * <p>Detection goes line by line, so one text may mix formats and prose. The host asks the formats in order of
 * {@link #priority} whether they {@link #recognizes recognize} the current line, and runs the parser of the first that
 * does. When that parser has finished it asks again. A line that no format recognizes is passed over.
 */
public interface PuzzleFormat extends ExtensionPoint {

    /** Returns the name that {@code --from} and {@code --to} take. */
    String id();

    /** Returns one line in English on what the format is. */
    String description();

    /** Returns the usual ending of a file name, without the dot. */
    default String fileExtension() {
        return "txt";
    }

    /** Returns the media type of what is written. Text is always written as UTF-8. */
    default String mediaType() {
        return "text/plain";
    }

    /** Returns whether {@link #recognizes} and {@link #parser} are implemented. */
    default boolean reads() {
        return false;
    }

    /** Returns when to be asked: higher is earlier. The bundled formats lie between -100 and -1. */
    default int priority() {
        return 0;
    }

    /**
     * Returns whether this format starts at the current line, even if with a fault. It only peeks, and no further than
     * it must, since each line ahead may mean waiting for a pipe.
     */
    default boolean recognizes(Input input) throws IOException {
        return false;
    }

    /** Starts reading at a line that was just recognized. */
    default Parser parser(Input input) throws IOException {
        throw new UnsupportedOperationException(id() + " cannot be read");
    }

    /** Returns whether {@link #printer} is implemented. */
    default boolean writes() {
        return false;
    }

    /** Returns the {@link Features} that writing keeps. The host warns when a puzzle has any other. */
    default Set<String> keeps() {
        return Set.of();
    }

    /**
     * Starts one document.
     *
     * @throws IllegalArgumentException with a message for the user, if an option's value is wrong
     */
    default Printer printer(Output output) throws IOException {
        throw new UnsupportedOperationException(id() + " cannot be written");
    }
}
