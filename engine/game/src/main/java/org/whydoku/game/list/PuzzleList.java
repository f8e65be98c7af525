package org.whydoku.game.list;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.Engine;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.select.Surveyor;
import org.whydoku.search.Cancellation;

/** A list in memory. It is rated and searched in the background while it is being looked at. Threads may share it. */
public final class PuzzleList implements AutoCloseable {
    /**
     * The answer to a query, as far as it is known.
     *
     * @param matches in the order that was asked for; rows that lack what it goes by come last
     * @param undecided how many of the tested rows are left out because they could not be rated in time, or at all
     */
    public record Answer(List<ListRow> matches, int tested, int undecided) {}

    private record Search(Selection selection, Errand errand) {}

    private final Engine engine;
    private final List<ListRow> rows = new ArrayList<>();
    private final Cancellation closing = new Cancellation();
    private final Surveyor surveyor;
    private final Errand rating = new Errand(this::rateNext);
    private volatile List<ListRow> inSight = List.of();
    private int ratedInOrder;
    private @Nullable Search search;

    public PuzzleList(Iterator<Entry> entries, Engine engine, Cancellation reading) {
        this.engine = engine;
        surveyor = new Surveyor(engine, closing);
        while (entries.hasNext()) {
            reading.check();
            rows.add(new ListRow(rows.size() + 1, entries.next()));
        }
    }

    public List<ListRow> rows() {
        return Collections.unmodifiableList(rows);
    }

    /** Returns how many puzzles are still to be rated. */
    public int unrated() {
        return (int) rows.stream().filter(ListRow::awaitsRating).count();
    }

    /** Starts the search, or keeps it going. A wrong query is an {@link IllegalArgumentException} for the user. */
    public Answer ask(Query query) {
        Selection.State state = searchFor(query).state();
        return new Answer(sorted(state.matches(), query), state.tested(), state.undecided());
    }

    /** Keeps the rating going, and rates these rows first. */
    public void lookAt(List<ListRow> shown) {
        inSight = List.copyOf(shown);
        rating.keepGoing();
    }

    @Override
    public synchronized void close() {
        closing.cancel();
        if (search != null) {
            search.selection.cancellation.cancel();
        }
    }

    private synchronized Selection searchFor(Query query) {
        if (search == null || !search.selection.query.selectsAs(query)) {
            Selection selection = new Selection(query, rows, engine);
            if (search != null) {
                search.selection.cancellation.cancel();
            }
            search = new Search(selection, new Errand(selection::advance));
        }
        search.errand.keepGoing();
        return search.selection;
    }

    private boolean rateNext() {
        while (ratedInOrder < rows.size() && !rows.get(ratedInOrder).awaitsRating()) {
            ratedInOrder++;
        }
        if (ratedInOrder == rows.size()) {
            return false;
        }
        ListRow row = inSight.stream().filter(ListRow::awaitsRating).findFirst().orElse(rows.get(ratedInOrder));
        row.rate(requireNonNull(row.position()), surveyor, closing);
        return true;
    }

    private static List<ListRow> sorted(List<ListRow> matches, Query query) {
        // The keys are taken once, since ratings come in during the sort.
        record Keyed(ListRow row, double key) {}
        Stream<Keyed> keyed = matches.stream().map(row -> {
            Double key = key(row, query.order());
            return new Keyed(row, key == null ? Double.POSITIVE_INFINITY : query.falling() ? -key : key);
        });
        return keyed.sorted(Comparator.comparingDouble(Keyed::key))
                .map(Keyed::row)
                .toList();
    }

    private static @Nullable Double key(ListRow row, Query.Order order) {
        Position puzzle = row.position();
        ListRow.Grades grades = row.grades();
        return switch (order) {
            case LINE -> Double.valueOf(row.number());
            case CLUES -> puzzle == null ? null : Double.valueOf(Surveyor.clues(puzzle));
            case SCORE -> grades == null ? null : grades.score();
            case RATING -> grades == null ? null : grades.rating();
        };
    }
}
