package org.whydoku.plugins.pictures.file;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import org.whydoku.api.grid.InvalidPuzzleException;

/** The pictures in a file. They stay in memory, and nothing of the file but their pixels is looked at. */
public interface Pages extends Closeable {
    int MOST = 1000;

    /**
     * Opens a file.
     *
     * @throws InvalidPuzzleException with what the user can do, if the file cannot be read
     */
    static Pages open(FileKind kind, byte[] content) throws IOException {
        return kind == FileKind.PDF ? PdfPages.open(content) : new ImageFile(kind, content);
    }

    static void checkCount(FileKind kind, int pages) {
        if (pages > MOST) {
            throw new InvalidPuzzleException(
                    "this " + kind + " file has " + pages + " pages, more than the limit of " + MOST + "; split it");
        }
    }

    int count();

    /** Returns whether the latest image was only the first frame of several. */
    default boolean isAnimated() {
        return false;
    }

    /** Returns a page, counted from 0, or throws as {@link #open} does. */
    BufferedImage image(int page) throws IOException;

    @Override
    default void close() throws IOException {}
}
