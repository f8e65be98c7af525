package org.whydoku.app.web.route;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HandlerType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Puzzle;
import org.whydoku.app.web.view.EngineText;
import org.whydoku.app.web.work.Allowance;
import org.whydoku.app.web.work.Toolbox;
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.engine.json.PositionJson;

/** Reads a picture, with what the user needs to check the reading. Nothing of it outlives the request. */
public final class ScanRoutes {
    private static final int MAX_GRIDS = 60;

    private final Toolbox toolbox;
    // A picture takes far more memory than a text.
    private final Allowance allowance = new Allowance(2, Duration.ofSeconds(20));

    /** A position with its straightened picture and the names of its doubtful cells; or else an error. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    private record Grid(
            @JsonRawValue @Nullable String position,
            String picture,
            List<String> doubts,
            List<String> warnings,
            String error) {}

    /** {@code more} says that a limit ended the reading, so the file may go on beyond these. */
    private record Scan(List<Grid> grids, boolean more) {}

    public ScanRoutes(Toolbox toolbox) {
        this.toolbox = toolbox;
    }

    public void addTo(RoutesConfig routes) {
        Exchange.add(routes, HandlerType.POST, "/scan", this::scan);
    }

    private Scan scan(Exchange exchange) throws IOException, InterruptedException {
        Map<String, String> settings = new HashMap<>(Map.of(Puzzle.REVIEW, "true"));
        exchange.query("corners").ifPresent(corners -> settings.put("corners", corners));
        ReadOptions options = exchange.readOptions(null, settings);
        byte[] file = exchange.bytes(2 * Exchange.LARGE_BODY);
        PuzzleReader reader = toolbox.current().reader();
        return allowance.run(
                exchange.client(),
                limit -> scan(
                        reader.open(new ByteArrayInputStream(file), options).until(limit), exchange.locale()));
    }

    /** Of a long book, gives what there was time for. */
    private static Scan scan(Entries entries, Locale locale) {
        List<Grid> grids = new ArrayList<>();
        try {
            while (grids.size() < MAX_GRIDS && entries.hasNext()) {
                grids.add(grid(entries.next(), locale));
            }
            return new Scan(grids, /* more= */ entries.hasNext());
        } catch (CancellationException over) {
            if (grids.isEmpty()) {
                throw over;
            }
            return new Scan(grids, /* more= */ true);
        }
    }

    private static Grid grid(Entry entry, Locale locale) {
        if (!(entry instanceof Entry.Found found)) {
            return new Grid(
                    null, "", List.of(), List.of(), EngineText.forPage(((Entry.Refused) entry).message(), locale));
        }
        String doubts = found.puzzle().detail(Puzzle.DOUBTS);
        return new Grid(
                PositionJson.write(found.puzzle().position()),
                found.puzzle().detail(Puzzle.PICTURE),
                doubts.isEmpty() ? List.of() : List.of(doubts.split(" ", -1)),
                found.warnings().stream()
                        .map(warning -> EngineText.forPage(warning, locale))
                        .toList(),
                "");
    }
}
