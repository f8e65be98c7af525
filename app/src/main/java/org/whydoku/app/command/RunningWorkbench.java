package org.whydoku.app.command;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.whydoku.home.Home;
import org.whydoku.home.Installation;

/**
 * Tells a second start where the first workbench of a home listens. The first keeps its address in a file that it locks,
 * and the system lifts a lock however its process ends, so an address is never stale. Each version has a file of its
 * own, so that an upgrade does not open the old program. If the file cannot be had, every start stands alone.
 */
final class RunningWorkbench implements Closeable {
    // The locked bytes lie beyond the text, since Windows lets nobody else read locked bytes.
    private static final int STARTING = 1024;
    private static final int RUNNING = 1025;
    private static final Duration LONGEST_START = Duration.ofSeconds(30);
    private static final int POLL_MILLIS = 50;
    private static final Pattern ADDRESS = Pattern.compile("http://[\\w.:%\\[\\]-]+/");

    private @Nullable FileChannel file;
    private @Nullable FileLock starting;

    /** Waits for another start that is under way, as after a double click, and then keeps others waiting. */
    RunningWorkbench(Home home) throws InterruptedException {
        try {
            FileChannel opened = FileChannel.open(
                    Files.createDirectories(home.folder()).resolve("workbench-" + Installation.version() + ".lock"),
                    CREATE,
                    READ,
                    WRITE);
            file = opened;
            long deadline = System.nanoTime() + LONGEST_START.toNanos();
            starting = tryLock(opened, STARTING);
            while (starting == null && System.nanoTime() - deadline < 0) {
                Thread.sleep(POLL_MILLIS);
                starting = tryLock(opened, STARTING);
            }
        } catch (IOException unavailable) {
            starting = null;
        }
    }

    /** Returns the address of the workbench that was there first. If there is none, this one is now the first. */
    Optional<String> earlier() throws IOException {
        if (file == null || starting == null) {
            return Optional.empty();
        }
        if (tryLock(file, RUNNING) != null) {
            file.truncate(0);
            return Optional.empty();
        }
        ByteBuffer text = ByteBuffer.allocate(STARTING);
        file.read(text, 0);
        // The file stays the earlier one's.
        close();
        return Optional.of(US_ASCII.decode(text.flip()).toString()).filter(ADDRESS.asMatchPredicate());
    }

    /** Tells later starts this address, if this is the first workbench, and lets them go on. */
    void announce(String address) throws IOException {
        if (file != null && starting != null) {
            try {
                file.write(US_ASCII.encode(address), 0);
                starting.release();
            } catch (IOException diskFull) {
                close();
            }
        }
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
            file = null;
        }
    }

    private static @Nullable FileLock tryLock(FileChannel channel, int position) throws IOException {
        try {
            return channel.tryLock(position, 1, false);
        } catch (OverlappingFileLockException heldInThisProcess) {
            return null;
        }
    }
}
