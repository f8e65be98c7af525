package org.whydoku.app.stress;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.engine.json.PositionJson;

/** What must hold of any input. */
final class Expect {
    private static final PuzzleReader READER = new PuzzleReader(Product.ENGINE.catalogue());
    private static final int LONGEST_MESSAGE = 1000;

    /** The reader turns a format's crash into a refusal, and Java's own messages name no cause that a user knows. */
    private static final Pattern UNCLEAR = Pattern.compile(
            "^the format '.*' (failed|does not get past)|java\\.\\w+\\.\\w+(Exception|Error)|For input string|out of bounds for");

    private Expect() {}

    /** Reads all records, each of which must be a clear refusal or a position that can be saved and opened again. */
    static List<Position> readable(byte[] input, ReadOptions options) {
        Entries entries = READER.open(new ByteArrayInputStream(input), options);
        entries.keepWritten();
        that(entries.hasNext(), "neither a puzzle nor a refusal");
        List<Position> positions = new ArrayList<>();
        entries.forEachRemaining(entry -> {
            that(entry.line() >= 1 && entry.line() <= input.length + 1, "a line that is not in the input");
            if (entry instanceof Entry.Found found) {
                Position position = found.puzzle().position();
                that(PositionJson.read(PositionJson.write(position)).equals(position), "changed by saving");
                positions.add(position);
            } else {
                clear(((Entry.Refused) entry).message());
            }
        });
        return positions;
    }

    static void clear(Exception refusal) {
        if (refusal instanceof NumberFormatException unworded) {
            throw unworded;
        }
        clear(refusal.getMessage());
    }

    static void clear(String message) {
        that(message != null && !message.isBlank(), "a refusal without words");
        that(!UNCLEAR.matcher(message).find(), message);
        that(message.length() <= LONGEST_MESSAGE, "too long: " + message);
    }

    static void that(boolean holds, String otherwise) {
        if (!holds) {
            AssertionError finding = new AssertionError(otherwise);
            // Jazzer tells findings apart by their stacks, which would all end here.
            String kind =
                    otherwise.substring(0, Math.min(90, otherwise.length())).replaceAll("\\d", "");
            finding.setStackTrace(new StackTraceElement[] {new StackTraceElement("finding", kind, null, 0)});
            throw finding;
        }
    }
}
