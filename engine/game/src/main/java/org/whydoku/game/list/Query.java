package org.whydoku.game.list;

import java.util.Map;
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
}
