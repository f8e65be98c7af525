package org.whydoku.app.web.work;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Drawing;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.app.web.view.EngineText;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.app.web.view.Words;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.engine.json.TraceParser;
import org.whydoku.engine.json.TraceStream;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;

/**
 * What a pasted text or a file holds: puzzles in any loaded format, or JSON traces.
 *
 * @param more whether the input goes on beyond these
 */
public record Reading(List<Found> puzzles, boolean more) {
    private static final int MAX_PUZZLES = 1000;
    private static final int MAX_TRACES = 100;

    /** A position, with the text of the trace that starts there if it is one; or else an error. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Found(
            long line,
            String title,
            @JsonRawValue @Nullable String position,
            String trace,
            List<String> warnings,
            String error,
            String rules,
            List<Drawing> drawings) {
        static Found refused(long line, String error) {
            return new Found(line, "", null, "", List.of(), error, "", List.of());
        }
    }

    /** {@code cut} says that the bytes are only the start of a file, so that their last record is not to be trusted. */
    public static Reading of(
            byte[] content, boolean cut, ReadOptions options, Tools tools, Locale locale, Cancellation cancellation) {
        List<Found> found = traces(content, locale, cancellation);
        int limit = found.isEmpty() ? MAX_PUZZLES : MAX_TRACES;
        if (found.isEmpty()) {
            Entries entries = tools.reader()
                    .open(new ByteArrayInputStream(content), options)
                    .until(cancellation);
            List<String> warnings = mentionsSteps(content) ? List.of(Words.get(locale, "steps-unread")) : List.of();
            while (found.size() <= limit && entries.hasNext()) {
                found.add(found(entries.next(), warnings, locale));
            }
        }
        boolean more = cut || found.size() > limit;
        if (more && found.size() == 1) {
            throw new Refusal(413, "too-large", String.valueOf(content.length));
        }
        return new Reading(found.subList(0, found.size() - (more ? 1 : 0)), more);
    }

    /** A format may take the start position out of a trace that is not plain JSON, and the user must hear of the rest. */
    private static boolean mentionsSteps(byte[] content) {
        return new String(content, StandardCharsets.ISO_8859_1)
                .replace("\0", "")
                .contains("\"placements\"");
    }

    public static Found found(Entry entry, List<String> warnings, Locale locale) {
        if (entry instanceof Entry.Found found) {
            Puzzle puzzle = found.puzzle();
            return new Found(
                    found.line(),
                    puzzle.detail(Puzzle.TITLE),
                    PositionJson.write(puzzle.position()),
                    "",
                    Stream.concat(
                                    found.warnings().stream()
                                            // The page lists the drawings itself, each with its choices.
                                            .filter(warning -> !warning.startsWith(Drawing.OPTION + ": "))
                                            .map(warning -> EngineText.forPage(warning, locale)),
                                    warnings.stream())
                            .toList(),
                    "",
                    puzzle.detail(Puzzle.RULES),
                    puzzle.drawings());
        }
        return Found.refused(entry.line(), EngineText.forPage(((Entry.Refused) entry).message(), locale));
    }

    /** Returns nothing unless the content is JSON that starts with a trace, or with an error in place of one. */
    private static List<Found> traces(byte[] content, Locale locale, Cancellation cancellation) {
        List<Found> found = new ArrayList<>();
        TraceStream stream = new TraceStream(new ByteArrayInputStream(content));
        try {
            for (TraceStream.Item item = stream.next(); item != null; item = stream.next()) {
                cancellation.check();
                JsonValue value = item.json();
                if (found.isEmpty() && !(value.has("steps") && value.has("status")) && !value.has("error")) {
                    break;
                }
                found.add(trace(item.line(), value, locale));
                if (found.size() > MAX_TRACES) {
                    break;
                }
            }
        } catch (IOException | InvalidPuzzleException broken) {
            if (!found.isEmpty()) {
                String cause = String.valueOf(broken.getMessage()).replaceFirst("^line \\d+: ", "");
                found.add(Found.refused(stream.line(), EngineText.forPage(cause, locale)));
            }
        }
        return found;
    }

    private static Found trace(long line, JsonValue json, Locale locale) {
        try {
            Trace trace = TraceParser.read(json, LoadedKinds.NONE).trace();
            return new Found(
                    line,
                    trace.heading().title(),
                    PositionJson.write(trace.start()),
                    json.toJson(),
                    List.of(),
                    "",
                    "",
                    List.of());
        } catch (IllegalArgumentException malformed) {
            return Found.refused(line, EngineText.forPage(String.valueOf(malformed.getMessage()), locale));
        }
    }
}
