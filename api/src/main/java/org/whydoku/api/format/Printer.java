package org.whydoku.api.format;

import java.io.IOException;

/**
 * Writes one document to an {@link Output}. Plugins implement it. A list writes each puzzle as it comes; a format that
 * needs them all, such as a laid-out page, collects them and writes when it is finished.
 */
public interface Printer {

    /**
     * Adds a puzzle. Its details are plain text, and must be escaped.
     *
     * @throws org.whydoku.api.grid.InvalidPuzzleException before writing any of it, if the format cannot hold this
     *     puzzle at all; the document goes on without it
     */
    void print(Puzzle puzzle) throws IOException;

    /** Ends the document. It is called once, also when there was no puzzle. */
    default void finish() throws IOException {}
}
