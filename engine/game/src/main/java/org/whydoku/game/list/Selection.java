package org.whydoku.game.list;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import org.eclipse.collections.api.map.primitive.MutableLongLongMap;
import org.eclipse.collections.impl.map.mutable.primitive.LongLongHashMap;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Purpose;
import org.whydoku.engine.Engine;
import org.whydoku.engine.select.Criteria;
import org.whydoku.engine.select.Isomorphs;
import org.whydoku.engine.select.Surveyor;
import org.whydoku.search.Cancellation;

/** The search through a list for the rows that match a query. One thread advances it, while others look. */
final class Selection {
    /** The matches so far, how many rows have been tested, and how many of those could not be. */
    record State(List<ListRow> matches, int tested, int undecided) {}

    final Query query;
    final Cancellation cancellation = new Cancellation();

    private final ListSource rows;
    private final Criteria criteria;
    private final Surveyor surveyor;
    private final MutableLongLongMap seen = new LongLongHashMap();
    private final List<ListRow> matches = new ArrayList<>();
    private int tested;
    private int undecided;

    Selection(Query query, ListSource rows, Engine engine) {
        this.query = query;
        this.rows = rows;
        criteria = new Criteria(query.criteria(), engine);
        surveyor = new Surveyor(engine, cancellation);
    }

    synchronized State state() {
        return new State(List.copyOf(matches), tested, undecided);
    }

    /** Tests one more row, and returns false if none has been read yet. */
    boolean advance() {
        ListRow row;
        synchronized (this) {
            if (tested == rows.rowCount()) {
                return false;
            }
            row = rows.row(tested);
        }
        boolean matching = false;
        boolean decided = true;
        try {
            Position puzzle = row.position();
            matching = puzzle != null && matches(row, puzzle);
        } catch (IllegalArgumentException | CancellationException unknown) {
            cancellation.allow(null);
            cancellation.check();
            decided = false;
        }
        synchronized (this) {
            tested++;
            undecided += decided ? 0 : 1;
            if (matching) {
                matches.add(row);
            }
        }
        return true;
    }

    private boolean matches(ListRow row, Position puzzle) {
        cancellation.allow(ListRow.TIME_FOR_A_PUZZLE);
        ListRow.Grades grades = row.grades();
        if (grades != null && grades.level() != null && grades.score() != null) {
            surveyor.recall(puzzle, Purpose.LEVEL, grades.score(), grades.level());
            if (grades.rating() != null) {
                surveyor.recall(puzzle, Purpose.RANGE, grades.rating(), grades.level());
            }
        }
        return criteria.areMetBy(puzzle, surveyor) && (!query.unique() || isFirst(Isomorphs.keyOf(puzzle)));
    }

    /** The halves of a key take far less room than a set of keys would. */
    private boolean isFirst(UUID key) {
        int known = seen.size();
        long rest = seen.getIfAbsentPut(key.getMostSignificantBits(), key.getLeastSignificantBits());
        return seen.size() > known || rest != key.getLeastSignificantBits();
    }
}
