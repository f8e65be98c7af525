package org.whydoku.game.list;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.util.concurrent.CancellationException;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.json.JsonText;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.select.PuzzleCodec;

/** Keeps the records of a list on disk, since millions of them would fill the heap. */
final class StoredEntries implements Closeable {
    private final Spool spool = new Spool();

    StoredEntries() throws IOException {}

    /** Stores the record, and returns the row that stands for it. */
    ListRow add(int number, Entry entry) throws IOException {
        byte[] json = json(entry).getBytes(UTF_8);
        return new ListRow(number, entry, this, spool.append(ByteBuffer.wrap(json)), json.length);
    }

    /** Throws a {@link CancellationException} if the list has been closed. */
    Entry read(long start, int length) {
        try {
            return entry(JsonValue.parse(new String(spool.read(start, length), UTF_8)));
        } catch (ClosedChannelException closed) {
            throw new CancellationException("the list is closed");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }

    private static String json(Entry entry) {
        return JsonText.of(out -> {
            out.writeStartObject();
            out.writeNumberField("line", entry.line());
            if (entry instanceof Entry.Found found) {
                out.writeStringField("format", found.format());
                out.writeFieldName("warnings");
                out.writeArray(
                        found.warnings().toArray(String[]::new),
                        0,
                        found.warnings().size());
                out.writeFieldName("puzzle");
                PuzzleCodec.write(found.puzzle(), out);
            } else {
                out.writeStringField("error", ((Entry.Refused) entry).message());
            }
            out.writeEndObject();
        });
    }

    private static Entry entry(JsonValue json) {
        int line = json.get("line").number();
        if (json.has("error")) {
            return new Entry.Refused(line, json.get("error").text());
        }
        return new Entry.Found(
                line,
                PuzzleCodec.read(json.get("puzzle")),
                json.get("format").text(),
                json.get("warnings").items().stream().map(JsonValue::text).toList());
    }
}
