package org.whydoku.home;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/** Puts failures of the file system in words, since Java's messages often hold only the path. */
public final class FileErrors {
    private FileErrors() {}

    /** Returns a failure that reads "cannot VERB PLACE: REASON". */
    public static IOException cannot(String verb, Object place, IOException cause) {
        return new IOException("cannot " + verb + " " + place + ": " + reason(cause), cause);
    }

    /** Returns the cause of a failure, with the file that it concerns if it names one. */
    public static String describe(IOException failure) {
        return failure instanceof FileSystemException named ? named.getFile() + ": " + reason(named) : reason(failure);
    }

    /** Returns the cause of a failure. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return "a file is in the way";
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, failure.getClass().getSimpleName());
    }
}
