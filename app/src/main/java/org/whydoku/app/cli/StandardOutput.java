package org.whydoku.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.whydoku.home.FileErrors;

/** The process's standard output. Unlike {@code System.out} it reports failures, and tells a closed pipe apart. */
final class StandardOutput extends OutputStream {
    private static final int FILE_TYPE = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xC000;

    /** Says that the reader has gone, as {@code head} does when it has enough. */
    static final class ClosedPipeException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    private final OutputStream out = new FileOutputStream(FileDescriptor.out);

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            throw isPipe(e) ? new ClosedPipeException() : FileErrors.cannot("write to", "standard output", e);
        }
    }

    private static boolean isPipe(IOException failure) {
        // The system's message is in the user's language, so it is only the second choice.
        try {
            int type = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE;
            return type == PIPE || type == SOCKET;
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException e) {
            return String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
        }
    }
}
