package org.whydoku.app.web.route;

import io.javalin.config.RoutesConfig;
import io.javalin.http.HandlerType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.app.web.view.EngineText;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.app.web.work.Toolbox;
import org.whydoku.engine.io.PuzzleWriter;
import org.whydoku.engine.json.JsonValue;

/** Writes a position as text to copy. */
public final class ShareRoutes {
    /** The members of a request that are details of its puzzle. */
    private static final Map<String, String> DETAILS = Map.of("title", Puzzle.TITLE, "rules", Puzzle.RULES);

    /** Formats that are slow to write, and known to give no text. */
    private static final Pattern BINARY = Pattern.compile("application/pdf|image/(?!svg).*");

    private final Toolbox toolbox;

    private record Written(String text, List<String> warnings) {}

    /** A format that takes the position; it is {@code whole} if it loses nothing of the clues and rules. */
    private record Fitting(String id, String description, boolean whole) {}

    public ShareRoutes(Toolbox toolbox) {
        this.toolbox = toolbox;
    }

    public void addTo(RoutesConfig routes) {
        Exchange.add(routes, HandlerType.POST, "/convert", this::convert);
        Exchange.add(routes, HandlerType.POST, "/formats", this::fitting);
    }

    private Written convert(Exchange exchange) throws IOException {
        JsonValue request = exchange.json(Exchange.LARGE_BODY);
        PuzzleFormat format = PuzzleWriter.format(
                toolbox.current().engine().catalogue(), request.get("format").text());
        Puzzle puzzle = Puzzle.of(toolbox.current().position(request.get("position")));
        for (Map.Entry<String, String> detail : DETAILS.entrySet()) {
            if (format.keeps().contains(detail.getValue())) {
                puzzle = puzzle.with(
                        detail.getValue(), request.get(detail.getKey()).textOr(""));
            }
        }
        Written written = write(puzzle, format);

        return new Written(
                written.text(),
                written.warnings().stream()
                        .map(warning -> EngineText.forPage(warning, exchange.locale()))
                        .toList());
    }

    private List<Fitting> fitting(Exchange exchange) {
        Puzzle puzzle = Puzzle.of(
                toolbox.current().position(exchange.json(Exchange.LARGE_BODY).get("position")));
        return toolbox.current().extensions(PuzzleFormat.class).stream()
                .filter(format ->
                        format.writes() && !BINARY.matcher(format.mediaType()).matches())
                .flatMap(format -> tried(puzzle, format, exchange.locale()).stream())
                .sorted(Comparator.comparing(Fitting::id))
                .toList();
    }

    private static Optional<Fitting> tried(Puzzle puzzle, PuzzleFormat format, Locale locale) {
        try {
            write(puzzle, format);
            boolean whole = write(Puzzle.of(puzzle.position().puzzle()), format)
                    .warnings()
                    .isEmpty();
            return Optional.of(new Fitting(format.id(), EngineText.described(format.description(), locale), whole));
        } catch (IOException | RuntimeException refused) {
            return Optional.empty();
        }
    }

    private static Written write(Puzzle puzzle, PuzzleFormat format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> warnings = new ArrayList<>();
        PuzzleWriter writer = new PuzzleWriter(format, Map.of(), out, warnings::add);
        writer.write(puzzle);
        writer.finish();
        try {
            ByteBuffer bytes = ByteBuffer.wrap(out.toByteArray());
            return new Written(StandardCharsets.UTF_8.newDecoder().decode(bytes).toString(), warnings);
        } catch (CharacterCodingException binary) {
            throw new Refusal(409, "not-text", format.id());
        }
    }
}
