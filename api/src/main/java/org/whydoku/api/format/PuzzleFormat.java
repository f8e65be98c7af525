package org.whydoku.api.format;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pf4j.ExtensionPoint;

/**
 * Reads puzzles in one format, writes them, or both. Plugins implement it. One instance serves all threads, so state
 * belongs in the {@link Parser} and the {@link Printer}.
 *
 * <p>Detection goes line by line, so one text may mix formats and prose. The host asks the formats in order of
 * {@link #priority} whether they {@link #recognizes recognize} the current line, and runs the parser of the first that
 * does. When that parser has finished it asks again. A line that no format recognizes is passed over.
 *
 * <p>A format that is not text, such as a picture or an archive, takes the whole input instead: before any line is read,
 * the formats are asked in the same order whether they {@link #recognizesBytes recognize its first bytes}.
 */
public interface PuzzleFormat extends ExtensionPoint {
    /** The most bytes that {@link #recognizesBytes} is shown. */
    int HEAD_BYTES = 64;

    /** The most bytes that {@link #bytesParser} is handed. The host refuses a longer input. */
    int MAX_BYTES = 64 << 20;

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

    /** Returns whether {@link #recognizes} and {@link #parser}, or their counterparts for bytes, are implemented. */
    default boolean reads() {
        return false;
    }

    /**
     * Returns the names of its {@link Input#option options}, each with the values that it takes, or with none if it
     * takes any. The host warns of an option that no format declares or asks for.
     */
    default Map<String, List<String>> readOptions() {
        return Map.of();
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

    /**
     * Returns whether an input that starts like this may be in this format. Every input is asked about, so it should
     * load nothing.
     *
     * @param head the first {@link #HEAD_BYTES}, or fewer if the input ends or pauses before
     */
    default boolean recognizesBytes(byte[] head) {
        return false;
    }

    /**
     * Starts reading a whole input whose head was just recognized. The {@link Input} has no lines, so a record's line is
     * its row or its ordinal. A parser that finishes without a record declines, as one must that finds another format's
     * files in an archive: the next format is then asked, and at last the input is read as text. A parser that throws is
     * not called again.
     */
    default Parser bytesParser(byte[] content, Input input) throws IOException {
        throw new UnsupportedOperationException(id() + " cannot be read from bytes");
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
