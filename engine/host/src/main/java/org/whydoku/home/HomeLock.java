package org.whydoku.home;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** Lets one thread of one process at a time change a home folder. The system frees the lock of a killed process. */
public final class HomeLock {
    /** Work on the folder. It must not take the lock again. */
    public interface Work<T> {
        T run() throws IOException;
    }

    private HomeLock() {}

    /** Makes the folder if need be, waits for the lock, and does the work. */
    public static synchronized <T> T holding(Home home, Work<T> work) throws IOException {
        if (!Files.isDirectory(home.folder())) {
            Files.createDirectories(home.folder());
        }
        try (FileChannel channel =
                FileChannel.open(home.folder().resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            return work.run();
        }
    }
}
