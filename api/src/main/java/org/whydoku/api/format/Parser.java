package org.whydoku.api.format;

import java.io.IOException;

/** Reads one stretch of an {@link Input}, a little at a time so that long lists stream. Plugins implement it. */
public interface Parser {

    /**
     * Reads the next record: skips its lines, and reports it with {@link Input#found} or {@link Input#refuse}.
     *
     * @return whether to be called again; false hands the current line back to detection
     * @throws org.whydoku.api.grid.InvalidPuzzleException to refuse the record at the line where this call began, and
     *     go back to detection; if no line was skipped, the host skips one
     */
    boolean advance() throws IOException;
}
