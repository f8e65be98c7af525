package org.whydoku.engine.json;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.constraint.Diagram;

/** A diagram's edges as text. The layout is in docs/trace.md. */
final class DiagramCodec {
    private static final int SEVEN_BITS = 0x7F;
    private static final int MORE = 0x80;

    private DiagramCodec() {}

    static String write(Diagram diagram) {
        ByteArrayOutputStream numbers = new ByteArrayOutputStream();
        int lastFrom = 0;
        for (int layer = 0; layer < diagram.length(); layer++) {
            put(numbers, diagram.firstEdge(layer + 1) - diagram.firstEdge(layer));
            for (int edge = diagram.firstEdge(layer); edge < diagram.firstEdge(layer + 1); edge++) {
                put(numbers, diagram.from(edge) - lastFrom);
                put(numbers, diagram.to(edge));
                put(numbers, diagram.digits(edge));
                lastFrom = diagram.from(edge);
            }
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            numbers.writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    static Diagram read(JsonValue edges, int[] cells, int[] weights) {
        String text = edges.text();
        int[] firstEdge = new int[cells.length + 1];
        IntArrayList from = new IntArrayList();
        IntArrayList to = new IntArrayList();
        IntArrayList digits = new IntArrayList();
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(
                new InflaterInputStream(
                        new ByteArrayInputStream(Base64.getDecoder().decode(text))),
                512))) {
            for (int layer = 0; layer < cells.length; layer++) {
                for (int left = take(in); left > 0 && from.size() <= Diagram.MAX_EDGES; left--) {
                    from.add((from.isEmpty() ? 0 : from.getLast()) + take(in));
                    to.add(take(in));
                    digits.add(take(in));
                }
                firstEdge[layer + 1] = from.size();
            }
            // Only reading on to the end checks the checksum, and that no layer is left over.
            if (from.size() <= Diagram.MAX_EDGES && in.read() >= 0) {
                throw new IOException("more follows the last layer");
            }
        } catch (IOException | IllegalArgumentException damaged) {
            throw edges.wrong("is damaged or cut off");
        }
        try {
            return Diagram.of(cells, firstEdge, from.toArray(), to.toArray(), digits.toArray(), weights);
        } catch (IllegalArgumentException malformed) {
            throw edges.wrong(String.valueOf(malformed.getMessage()));
        }
    }

    private static void put(ByteArrayOutputStream out, int number) {
        int rest = number;
        for (; rest > SEVEN_BITS; rest >>>= 7) {
            out.write((rest & SEVEN_BITS) | MORE);
        }
        out.write(rest);
    }

    private static int take(DataInputStream in) throws IOException {
        int number = 0;
        for (int shift = 0; shift < 28; shift += 7) {
            int part = in.readUnsignedByte();
            number |= (part & SEVEN_BITS) << shift;
            if (part < MORE) {
                return number;
            }
        }
        throw new IOException("a number is too long");
    }
}
