package org.whydoku.app.web.route;

import io.javalin.config.RoutesConfig;
import io.javalin.http.HandlerType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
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
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.PuzzleWriter;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.game.list.ListRow;
import org.whydoku.game.list.PuzzleList;
import org.whydoku.game.list.Query;

/** Whole lists: their table, one of their puzzles, and a selection as a file. */
public final class ListRoutes {
    private static final int PAGE = 50;
    private static final int MOST_IN_A_BOOK = 600;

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
        Exchange.add(routes, HandlerType.POST, "/lists/{id}/table", this::table);
        Exchange.add(routes, HandlerType.GET, "/lists/{id}/rows/{number}", this::puzzle);
        Exchange.add(routes, HandlerType.POST, "/lists/{id}/file", this::file);
    }

    private Map<String, String> open(Exchange exchange) throws IOException, InterruptedException {
        ReadOptions options = new ReadOptions(
                exchange.query("from").orElse(null), exchange.query("boxes").orElse(null), exchange.queryList("rules"));
        Engine engine = toolbox.current().engine();
        Entries entries = new PuzzleReader(engine.catalogue())
                .open(new ByteArrayInputStream(exchange.bytes(2 * Exchange.LARGE_BODY)), options);
        return Map.of(
                "id", lists.add(allowance.run(exchange.client(), limit -> new PuzzleList(entries, engine, limit))));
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
        return ListView.of(list, answer, shown, games.played(puzzles), exchange.locale());
    }

    private Reading.Found puzzle(Exchange exchange) {
        List<ListRow> rows = lists.get(exchange.path("id")).rows();
        int number = Exchange.number("row", exchange.path("number"), 1, rows.size());
        return Reading.found(rows.get(number - 1).entry(), List.of(), exchange.locale());
    }

    /** Writes the rows that are picked, in the list's order; or else all that match, in the query's. */
    private Exchange.Download file(Exchange exchange) throws IOException, InterruptedException {
        PuzzleList list = lists.get(exchange.path("id"));
        JsonValue request = exchange.json();
        Set<Integer> picked =
                request.get("picked").items().stream().map(JsonValue::number).collect(Collectors.toSet());
        List<ListRow> rows = picked.isEmpty()
                ? allMatches(list, query(request))
                : list.rows().stream()
                        .filter(row -> picked.contains(row.number()))
                        .toList();
        String asked = request.get("format").textOr("");
        PuzzleFormat format = PuzzleWriter.format(
                toolbox.current().engine().catalogue(), asked.isEmpty() ? losslessFormat(rows) : asked);
        if (format.mediaType().endsWith("pdf") && rows.size() > MOST_IN_A_BOOK) {
            throw new Refusal(409, "book-too-long", String.valueOf(MOST_IN_A_BOOK));
        }
        String title = request.get("title").textOr("");
        String language = exchange.locale().getLanguage();
        Map<String, String> settings =
                title.isBlank() ? Map.of("lang", language) : Map.of("lang", language, "title", title);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        return allowance.run(exchange.client(), limit -> {
            PuzzleWriter writer = new PuzzleWriter(format, settings, out, warning -> {});
            for (ListRow row : rows) {
                limit.check();
                if (row.entry() instanceof Entry.Found found) {
                    writer.write(found.puzzle());
                }
            }
            writer.finish();
            return new Exchange.Download("puzzles." + format.fileExtension(), format.mediaType(), out.toByteArray());
        });
    }

    private static String losslessFormat(List<ListRow> rows) {
        boolean plain = rows.stream()
                .map(ListRow::position)
                .allMatch(each ->
                        each == null || (each.geometry().isClassic() && !each.hasProgress() && !each.isSukaku()));
        return plain ? "line" : "json";
    }

    private static List<ListRow> allMatches(PuzzleList list, Query query) {
        PuzzleList.Answer answer = list.ask(query);
        if (answer.tested() < list.rows().size()) {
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
