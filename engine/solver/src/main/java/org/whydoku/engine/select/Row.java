package org.whydoku.engine.select;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.whydoku.engine.io.Written;

/**
 * A selected record on its way to the output.
 *
 * @param line where it stands in the input
 * @param key equal for isomorphs, if those are asked about
 * @param order what it is sorted by, if anything
 */
public record Row(long line, UUID key, double order, Written written) {
    public static final UUID NO_KEY = new UUID(0, 0);

    private static final int BYTES_BESIDE_TEXT = 200;

    long bytesInMemory() {
        return BYTES_BESIDE_TEXT + 2L * written.text().length();
    }

    void write(DataOutput out) throws IOException {
        out.writeLong(line);
        out.writeLong(key.getMostSignificantBits());
        out.writeLong(key.getLeastSignificantBits());
        out.writeDouble(order);
        writeText(written.header(), out);
        writeText(written.text(), out);
    }

    static Row read(DataInput in) throws IOException {
        return new Row(
                in.readLong(),
                new UUID(in.readLong(), in.readLong()),
                in.readDouble(),
                new Written(readText(in), readText(in)));
    }

    private static void writeText(String text, DataOutput out) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String readText(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes.length == 0 ? "" : new String(bytes, StandardCharsets.UTF_8);
    }
}
