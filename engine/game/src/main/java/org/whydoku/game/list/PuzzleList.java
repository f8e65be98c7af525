package org.whydoku.game.list;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.engine.Engine;
import org.whydoku.engine.select.Surveyor;
import org.whydoku.search.Cancellation;

/** An open list. It is read, rated and searched in the background while it is being looked at. Threads may share it. */
public final class PuzzleList implements Closeable {
    /**
     * The answer to a query, as far as it is known.
     *
     * @param matches in the order that was asked for; rows that lack what it goes by come last
     * @param undecided how many of the tested rows are left out because they could not be rated in time, or at all
     */
    public record Answer(
            ListSource.Stage stage, int records, int unrated, List<ListRow> matches, int tested, int undecided) {
        /** Returns whether no more matches are to come. */
        public boolean isComplete() {
            return stage != ListSource.Stage.READING && tested == records;
        }
    }

    private record Search(Selection selection, Errand errand) {}

    private final Engine engine;
    private final ListSource source;
    private final Cancellation closing = new Cancellation();
    private final Surveyor surveyor;
    private final Errand rating = new Errand(this::rateNext);
    private volatile List<ListRow> inSight = List.of();
    private int ratedInOrder;
    private @Nullable Search search;

    public PuzzleList(ListSource source, Engine engine) {
        this.engine = engine;
        this.source = source;
        surveyor = new Surveyor(engine, closing);
    }

    public ListSource source() {
        return source;
    }

    /** Throws an {@link IllegalArgumentException} unless the row with this number, from 1, has been read. */
    public ListRow row(int number) {
        if (number < 1 || number > source.rowCount()) {
            throw new IllegalArgumentException("the row must be from 1 to " + source.rowCount() + ", not " + number);
        }
        return source.row(number - 1);
    }

    /** Starts the search, or keeps it going. A wrong query is an {@link IllegalArgumentException} for the user. */
    public Answer ask(Query query) {
        // Rows only come, so in this order a list that is said to be whole has them all, and none is tested unseen.
        ListSource.Stage stage = source.goOn();
        Selection.State state = query.keepsAll() ? null : searchFor(query).state();
        List<ListRow> rows = source.rowsSoFar();
        if (state == null) {
            dropSearch();
            state = new Selection.State(rows, rows.size(), 0);
        }
        int unrated = (int) rows.stream().filter(ListRow::awaitsRating).count();
        return new Answer(
                stage, rows.size(), unrated, query.sorted(state.matches()), state.tested(), state.undecided());
    }

    /** Keeps the rating going, and rates these rows first. */
    public void lookAt(List<ListRow> shown) {
        inSight = List.copyOf(shown);
        rating.keepGoing();
    }

    @Override
    public void close() throws IOException {
        closing.cancel();
        dropSearch();
        source.close();
    }

    private synchronized Selection searchFor(Query query) {
        if (search == null || !search.selection.query.selectsAs(query)) {
            Selection selection = new Selection(query, source, engine);
            dropSearch();
            search = new Search(selection, new Errand(selection::advance));
        }
        search.errand.keepGoing();
        return search.selection;
    }

    private synchronized void dropSearch() {
        if (search != null) {
            search.selection.cancellation.cancel();
            search = null;
        }
    }

    private boolean rateNext() {
        int read = source.rowCount();
        while (ratedInOrder < read && !source.row(ratedInOrder).awaitsRating()) {
            ratedInOrder++;
        }
        if (ratedInOrder == read) {
            return false;
        }
        inSight.stream()
                .filter(ListRow::awaitsRating)
                .findFirst()
                .orElse(source.row(ratedInOrder))
                .rate(surveyor, closing);
        return true;
    }
}
