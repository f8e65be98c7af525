package org.whydoku.engine.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Splits bytes into lines of text, whatever their encoding and line ends. It never waits for more than one line. */
public final class LineDecoder {
    static final int MAX_LINE_BYTES = 16 << 20;

    private final Feed in;
    private byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;
    private @Nullable Encoding encoding;
    private boolean afterReturn;
    private boolean ascii;
    private boolean drained;
    private @Nullable String fault;

    public LineDecoder(InputStream in) {
        this(new Feed(in));
    }

    LineDecoder(Feed in) {
        this.in = in;
    }

    /** Returns the next line without its end, or null. */
    public @Nullable String next() throws IOException {
        Encoding known = encoding == null ? sniff() : encoding;
        int width = known.width();
        if (afterReturn && fill(width) && known.unit(buffer, start) == '\n') {
            start += width;
        }
        afterReturn = false;
        int length = 0;
        int seen = 0;
        while (fault == null && fill(length + width)) {
            byte[] bytes = buffer;
            int at = start + length;
            for (int last = end - width; at <= last; at += width) {
                int unit = width == 1 ? bytes[at] : known.unit(bytes, at);
                if (unit < ' ') {
                    if (unit == '\n' || unit == '\r') {
                        afterReturn = unit == '\r';
                        return take(known, at - start, width, seen);
                    }
                    seen |= unit == '\t' ? 0 : -1;
                }
            }
            length = at - start;
            if (length > MAX_LINE_BYTES) {
                fault = "the line is longer than the limit of " + (MAX_LINE_BYTES >> 20) + " MB; reading stops here";
            }
        }
        return fault != null || start == end ? null : take(known, end - start, 0, seen);
    }

    /**
     * Returns the first bytes of an input of which no line was read, and leaves them to be read.
     *
     * @param waiting whether to wait for them all, rather than give a silent pipe a moment
     */
    byte[] start(int most, boolean waiting) throws IOException {
        fill(waiting ? most : Encoding.SIGNATURE_LENGTH);
        while (end < most && !drained && in.isReady()) {
            fill(end + 1);
        }
        return Arrays.copyOf(buffer, Math.min(end, most));
    }

    /** Returns whether the last line held only tabs and printable ASCII. */
    boolean wasAscii() {
        return ascii;
    }

    /** Returns whether the next line has at least begun to arrive. */
    boolean ready() throws IOException {
        int lineFeed = afterReturn && encoding != null ? encoding.width() : 0;
        while (end - start <= lineFeed && !drained && in.isReady()) {
            fill(end - start + 1);
        }
        return end - start > lineFeed;
    }

    /** Returns why reading has stopped before the end, or null. */
    public @Nullable String fault() {
        return fault;
    }

    private Encoding sniff() throws IOException {
        fill(Encoding.SIGNATURE_LENGTH);
        byte[] head = Arrays.copyOf(buffer, Math.min(end, 256));
        Encoding found = Encoding.of(head);
        fault = Encoding.binaryKind(head);
        encoding = found;
        return found;
    }

    private String take(Encoding known, int length, int lineEnd, int seen) {
        int from = start;
        start += length + lineEnd;
        ascii = seen == 0 && known.width() == 1;
        if (ascii || known.width() > 1) {
            return new String(buffer, from, length, ascii ? StandardCharsets.ISO_8859_1 : known.charset());
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(buffer, from, length))
                    .toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(buffer, from, length, Charset.forName("windows-1252"));
        }
    }

    /** Reads until this many bytes are at hand, and returns whether they are. */
    private boolean fill(int wanted) throws IOException {
        while (end - start < wanted && !drained) {
            if (start > 0) {
                System.arraycopy(buffer, start, buffer, 0, end - start);
                end -= start;
                start = 0;
            } else if (end == buffer.length) {
                buffer = Arrays.copyOf(buffer, Math.min(2 * end, Math.max(wanted, MAX_LINE_BYTES + 8)));
            }
            int count = in.read(buffer, end, buffer.length - end);
            drained = count < 0;
            end += Math.max(count, 0);
        }
        return end - start >= wanted;
    }
}
