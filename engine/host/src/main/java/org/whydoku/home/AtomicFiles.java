package org.whydoku.home;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Changes files so that a crash or a full disk leaves either the old content or the new. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** Writes a file in a folder that exists. */
    public static void write(Path file, byte[] content) throws IOException {
        Path draft = Files.createTempFile(file.toAbsolutePath().resolveSibling("."), "." + file.getFileName(), ".tmp");
        try {
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                ByteBuffer buffer = ByteBuffer.wrap(content);
                while (buffer.hasRemaining()) {
                    channel.write(buffer);
                }
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Renames a damaged file to a name that is not taken, and returns that. */
    public static Path setAside(Path file) throws IOException {
        for (int number = 1; ; number++) {
            Path kept = file.resolveSibling(file.getFileName() + ".damaged-" + number);
            if (!Files.exists(kept)) {
                return Files.move(file, kept);
            }
        }
    }
}
