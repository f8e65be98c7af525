package org.whydoku.app.cli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import org.jspecify.annotations.Nullable;
import org.whydoku.home.FileErrors;

/** A file that is written as FILE.partial, and gets its name only when it is whole. A device is written directly. */
final class OutputFile {
    private final Path file;
    private final Path draft;
    private final FileChannel channel;
    private @Nullable Thread signalHook;
    private boolean empty = true;

    private OutputFile(Path file, Path draft, FileChannel channel) {
        this.file = file;
        this.draft = draft;
        this.channel = channel;
    }

    static Path draftOf(Path named) throws IOException {
        Path file = Files.exists(named) ? named.toRealPath() : named;
        return file.resolveSibling(file.getFileName() + ".partial");
    }

    /** Opens the draft, and keeps this many bytes of what an earlier run left in it. */
    static OutputFile open(Path named, long kept) throws IOException {
        try {
            if (Files.isDirectory(named)) {
                throw new IOException("it is a folder");
            }
            boolean exists = Files.exists(named);
            if (exists && !Files.isRegularFile(named)) {
                return new OutputFile(named, named, FileChannel.open(named, StandardOpenOption.WRITE));
            }
            if (exists && !Files.isWritable(named)) {
                throw new IOException("it is read-only");
            }
            Path file = exists ? named.toRealPath() : named;
            Path draft = draftOf(named);
            OutputFile output =
                    new OutputFile(file, draft, claim(draft).truncate(kept).position(kept));
            output.empty = kept == 0;
            if (exists && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            return output;
        } catch (IOException e) {
            throw FileErrors.cannot("write", named, e);
        }
    }

    private static FileChannel claim(Path draft) throws IOException {
        FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean taken;
        try {
            taken = channel.tryLock() == null;
        } catch (IOException noLocksOnThisFileSystem) {
            taken = false;
        }
        if (taken) {
            channel.close();
            throw new IOException("another run is writing it");
        }
        return channel;
    }

    /** Runs an action if the process is told to end, as by Ctrl-C, while the draft is being written. */
    void onSignal(Runnable action) {
        if (!isDevice()) {
            signalHook = new Thread(action, "signal");
            Runtime.getRuntime().addShutdownHook(signalHook);
        }
    }

    void write(byte[] bytes, int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.wrap(bytes, 0, length);
        try {
            while (buffer.hasRemaining()) {
                channel.write(buffer);
                empty = false;
            }
        } catch (IOException e) {
            throw FileErrors.cannot("write", draft, e);
        }
    }

    void commit() throws IOException {
        forgetSignals();
        try {
            if (isDevice()) {
                channel.close();
                return;
            }
            channel.force(false);
            channel.close();
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw FileErrors.cannot("write", file, e);
        }
    }

    /** Leaves the file as it was, and tells the user where the results so far are. */
    void abandon(Terminal terminal) throws IOException {
        forgetSignals();
        channel.close();
        if (isDevice()) {
            return;
        }
        if (empty) {
            Files.deleteIfExists(draft);
        } else {
            terminal.tell(file + " was not written; the results so far are in " + draft);
        }
    }

    private void forgetSignals() {
        try {
            if (signalHook != null) {
                Runtime.getRuntime().removeShutdownHook(signalHook);
            }
        } catch (IllegalStateException alreadyEnding) {
            signalHook = null;
        }
    }

    private boolean isDevice() {
        return draft.equals(file);
    }
}
