package org.whydoku.plugins.pictures.file;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;

/** The pictures in a file. They stay in memory, and nothing of the file but their pixels is looked at. */
public interface Pages extends Closeable {

    /**
     * Opens a file.
     *
     * @throws org.whydoku.api.grid.InvalidPuzzleException with what the user can do, if the file cannot be read
     */
    static Pages open(FileKind kind, byte[] content) throws IOException {
        return kind == FileKind.PDF ? PdfPages.open(content) : new ImageFile(kind, content);
    }

    int count();

    /** Returns a page, counted from 0, or throws as {@link #open} does. */
    BufferedImage image(int page) throws IOException;

    @Override
    default void close() throws IOException {}
}
