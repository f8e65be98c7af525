package org.whydoku.game.list;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** A temporary file that only grows, and is gone once it is closed or the process ends. Threads may share it. */
public final class Spool implements Closeable {
    private final FileChannel file;
    private long size;

    public Spool() throws IOException {
        file = FileChannel.open(
                Files.createTempFile("whydoku-", ".list"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    synchronized long size() {
        return size;
    }

    /** Returns where the bytes start. */
    synchronized long append(ByteBuffer bytes) throws IOException {
        long start = size;
        long end = start;
        while (bytes.hasRemaining()) {
            end += file.write(bytes, end);
        }
        size = end;
        return start;
    }

    /** Returns a stream that appends. */
    public OutputStream sink() {
        return new OutputStream() {
            @Override
            public void write(int one) throws IOException {
                write(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                append(ByteBuffer.wrap(bytes, from, length));
            }
        };
    }

    /** Returns the one stream of all bytes. Closing it closes the file. */
    public InputStream stream() {
        return Channels.newInputStream(file);
    }

    byte[] read(long start, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (file.read(bytes, start + bytes.position()) < 0) {
                throw new EOFException("the temporary file of a list was cut short");
            }
        }
        return bytes.array();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
