package org.whydoku.search.diagnose;

import java.util.List;

/**
 * What a search with a work limit has found.
 *
 * @param complete false if the limit was reached first; what is listed is right all the same
 */
public record Listing<T>(List<T> items, boolean complete) {
    public Listing {
        items = List.copyOf(items);
    }

    static <T> Listing<T> none() {
        return new Listing<>(List.of(), true);
    }
}
