package org.whydoku.game.list;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.impl.factory.Lists;
import org.jspecify.annotations.Nullable;
import org.whydoku.engine.select.Criteria;

/**
 * Which rows of a list are wanted, and in what order.
 *
 * @param criteria by their {@link Criteria#NAMES}
 */
public record Query(Map<String, String> criteria, boolean unique, Order order, boolean falling) {
    public enum Order {
        LINE,
        CLUES,
        SCORE,
        RATING
    }

    public Query {
        criteria = Map.copyOf(criteria);
    }

    boolean keepsAll() {
        return criteria.isEmpty() && !unique;
    }

    /** Only this decides which rows match, so a new order needs no new search. */
    boolean selectsAs(Query other) {
        return criteria.equals(other.criteria) && unique == other.unique;
    }

    /** Sorts rows that are in the order of their lines, which equals keep. */
    List<ListRow> sorted(List<ListRow> rows) {
        if (order == Order.LINE) {
            return falling ? Lists.adapt(rows).toReversed() : rows;
        }
        // Each key is taken once, since ratings come in during the sort; and as a number, since there may be millions.
        long[] keys = new long[rows.size()];
        Arrays.setAll(keys, index -> rank(rows.get(index)) << Integer.SIZE | index);
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToObj(key -> rows.get((int) key)).toList();
    }

    /** Returns an int that rises along the sorted list. */
    private long rank(ListRow row) {
        Double value = valueOf(row);
        if (value == null) {
            return Integer.MAX_VALUE;
        }
        int bits = Float.floatToIntBits(Math.abs(value.floatValue()));
        return (value < 0) == falling ? bits : -bits;
    }

    private @Nullable Double valueOf(ListRow row) {
        ListRow.Grades grades = row.grades();
        if (order == Order.CLUES) {
            return row.holdsPuzzle() ? Double.valueOf(row.clues()) : null;
        }
        return grades == null ? null : order == Order.SCORE ? grades.score() : grades.rating();
    }
}
