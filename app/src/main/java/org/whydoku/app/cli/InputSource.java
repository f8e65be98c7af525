package org.whydoku.app.cli;

import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What an INPUT argument stands for: standard input if it is {@code -}, a file if there is one, or else itself. */
public final class InputSource {
    private final String argument;
    private final @Nullable Path file;

    public InputSource(String argument) {
        this.argument = argument;
        file = argument.equals("-") || argument.isEmpty() ? null : existing(argument);
    }

    private static @Nullable Path existing(String argument) {
        try {
            Path path = Path.of(argument);
            return Files.exists(path) ? path : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /** Returns whether the argument is neither {@code -} nor a file. */
    public boolean isLiteral() {
        return file == null && !argument.equals("-");
    }

    /** Returns the file, or null if there is none. */
    public @Nullable Path file() {
        return file;
    }

    public InputStream open(Terminal terminal) throws IOException {
        if (file == null) {
            return isLiteral() ? new ByteArrayInputStream(argument.getBytes(StandardCharsets.UTF_8)) : terminal.in();
        }
        try {
            // The stream of Files.newInputStream cannot say what is available in a pipe.
            return new FileInputStream(file.toFile());
        } catch (FileNotFoundException e) {
            throw new IOException("cannot read " + e.getMessage(), e);
        }
    }

    /** Returns the number of lines, or 0 if the input can be read only once. */
    public long countLines() {
        if (file == null || !Files.isRegularFile(file)) {
            return 0;
        }
        long lines = 0;
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = Files.newInputStream(file)) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                for (int index = 0; index < length; index++) {
                    lines += buffer[index] == '\n' ? 1 : 0;
                }
            }
        } catch (IOException e) {
            return 0;
        }
        return lines;
    }
}
