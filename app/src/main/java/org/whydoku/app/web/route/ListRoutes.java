package org.whydoku.app.web.route;

import io.javalin.config.RoutesConfig;
import io.javalin.http.HandlerType;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.Position;
import org.whydoku.app.web.view.ListView;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.app.web.work.Allowance;
import org.whydoku.app.web.work.Games;
import org.whydoku.app.web.work.OpenLists;
import org.whydoku.app.web.work.Reading;
import org.whydoku.app.web.work.Toolbox;
import org.whydoku.engine.Engine;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.PuzzleWriter;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.game.list.ListRow;
import org.whydoku.game.list.ListSource;
import org.whydoku.game.list.PuzzleList;
import org.whydoku.game.list.Query;
import org.whydoku.game.list.Spool;
import org.whydoku.search.Cancellation;

/** Whole lists: their table, one of their puzzles, and a selection as a file. */
public final class ListRoutes {
    private static final int PAGE = 50;
    private static final int MOST_IN_A_BOOK = 600;
    private static final int MOST_BYTES = 999_999_999;

    private final OpenLists lists;
    private final Games games;
    private final Toolbox toolbox;
    private final Allowance allowance;

    public ListRoutes(OpenLists lists, Games games, Toolbox toolbox, Allowance allowance) {
        this.lists = lists;
        this.games = games;
        this.toolbox = toolbox;
        this.allowance = allowance;
    }

    public void addTo(RoutesConfig routes) {
        Exchange.add(routes, HandlerType.POST, "/lists", this::open);
        Exchange.add(routes, HandlerType.PUT, "/lists/{id}/bytes/{offset}", this::piece);
        Exchange.add(routes, HandlerType.POST, "/lists/{id}/table", this::table);
        Exchange.add(routes, HandlerType.GET, "/lists/{id}/rows/{number}", this::puzzle);
        Exchange.add(routes, HandlerType.POST, "/lists/{id}/file", this::file);
    }

    /** The body is the list, or its start if {@code size} says that more is to come. */
    private Map<String, String> open(Exchange exchange) throws IOException {
        ReadOptions options = exchange.readOptions(exchange.query("from").orElse(null), Map.of());
        byte[] start = exchange.bytes(Exchange.LARGE_BODY);
        int size = exchange.queryNumber("size", start.length, start.length, MOST_BYTES);
        Engine engine = toolbox.current().engine();
        ListSource source = new ListSource(size, new PuzzleReader(engine.catalogue()), options);
        String id = lists.add(new PuzzleList(source, engine));
        source.receive(0, start);
        return Map.of("id", id);
    }

    private Map<String, String> piece(Exchange exchange) throws IOException {
        int offset = Exchange.number("offset", exchange.path("offset"), 0, MOST_BYTES);
        lists.get(exchange.path("id")).source().receive(offset, exchange.bytes(Exchange.LARGE_BODY));
        return Map.of();
    }

    private ListView table(Exchange exchange) {
        PuzzleList list = lists.get(exchange.path("id"));
        JsonValue request = exchange.json();
        PuzzleList.Answer answer = list.ask(query(request));
        List<ListRow> shown = answer.matches().stream()
                .skip(Math.max(0, request.get("offset").numberOr(0)))
                .limit(PAGE)
                .toList();
        list.lookAt(shown);
        List<Position> puzzles = shown.stream()
                .map(ListRow::position)
                .filter(Objects::nonNull)
                .map(Position::puzzle)
                .toList();
        return ListView.of(answer, shown, games.played(puzzles), exchange.locale());
    }

    private Reading.Found puzzle(Exchange exchange) {
        int number = Exchange.number("row", exchange.path("number"), 1, MOST_BYTES);
        return Reading.found(lists.get(exchange.path("id")).row(number).entry(), List.of(), exchange.locale());
    }

    /** Writes the rows that are picked, in the list's order; or else all that match, in the query's. */
    private Download file(Exchange exchange) throws IOException, InterruptedException {
        PuzzleList list = lists.get(exchange.path("id"));
        JsonValue request = exchange.json();
        List<ListRow> picked = request.get("picked").items().stream()
                .map(JsonValue::number)
                .distinct()
                .sorted()
                .map(list::row)
                .toList();
        List<ListRow> rows = picked.isEmpty() ? allMatches(list, query(request)) : picked;
        String lossless = rows.stream().allMatch(ListRow::isPlain) ? "line" : "json";
        String asked = request.get("format").textOr("");
        PuzzleFormat format =
                PuzzleWriter.format(toolbox.current().engine().catalogue(), asked.isEmpty() ? lossless : asked);
        if (format.mediaType().endsWith("pdf") && rows.size() > MOST_IN_A_BOOK) {
            throw new Refusal(409, "book-too-long", String.valueOf(MOST_IN_A_BOOK));
        }
        Map<String, String> settings = new HashMap<>();
        settings.put("lang", exchange.locale().getLanguage());
        String title = request.get("title").textOr("");
        if (!title.isBlank()) {
            settings.put("title", title);
        }
        return allowance.run(exchange.client(), limit -> written(rows, format, settings, limit));
    }

    /** A list may be longer than the heap, and take longer than other requests. It ends if its client leaves. */
    private static Download written(
            List<ListRow> rows, PuzzleFormat format, Map<String, String> settings, Cancellation limit)
            throws IOException {
        limit.allow(null);
        Spool file = new Spool();
        try {
            OutputStream out = new BufferedOutputStream(file.sink());
            List<String> warnings = new ArrayList<>();
            PuzzleWriter writer = new PuzzleWriter(format, settings, out, warnings::add);
            int unread = 0;
            for (ListRow row : rows) {
                limit.check();
                if (row.entry() instanceof Entry.Found found) {
                    writer.write(found.puzzle());
                } else {
                    unread++;
                }
            }
            writer.finish();
            // Every format is told the language, whether or not it has words.
            warnings.removeIf(warning -> warning.startsWith("the option 'lang' "));
            if (unread > 0) {
                warnings.add(0, "records that could not be read are left out: " + unread);
            }
            return Download.of("puzzles", format.fileExtension(), format.mediaType(), file.stream())
                    .withWarnings(warnings);
        } catch (IOException | RuntimeException failure) {
            file.close();
            throw failure;
        }
    }

    private static List<ListRow> allMatches(PuzzleList list, Query query) {
        PuzzleList.Answer answer = list.ask(query);
        if (!answer.isComplete()) {
            throw new Refusal(409, "still-searching");
        }
        return answer.matches();
    }

    private static Query query(JsonValue request) {
        Map<String, String> criteria = new HashMap<>();
        request.get("criteria").members().forEach((name, value) -> criteria.put(name, value.text()));
        JsonValue sort = request.get("sort");
        Query.Order order = Stream.of(Query.Order.values())
                .filter(each -> each.name().toLowerCase(Locale.ROOT).equals(sort.textOr("line")))
                .findFirst()
                .orElseThrow(() -> sort.wrong("must be line, clues, score or rating"));
        return new Query(
                criteria,
                request.get("unique").isTrue(),
                order,
                request.get("falling").isTrue());
    }
}
