package org.whydoku.engine.select;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.engine.Engine;

/** What a list is sorted by: the number of clues, or the rating on a scale. */
public record SortKey(String name, boolean falling) {
    private static final String CLUES = "clues";

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if there is no such key. */
    public static SortKey named(String name, boolean falling, Engine engine) {
        List<String> names = new ArrayList<>(List.of(CLUES));
        engine.catalogue()
                .offers(RatingScale.class)
                .forEach(offer -> names.add(offer.instance().id()));
        if (!names.contains(name)) {
            throw new IllegalArgumentException(
                    "cannot sort by '" + name + "'; choose among " + String.join(", ", names));
        }
        return new SortKey(name, falling);
    }

    /** Returns a number that rises along the sorted list. */
    public double of(Position puzzle, Surveyor surveyor) {
        double value = name.equals(CLUES)
                ? Surveyor.clues(puzzle)
                : surveyor.rating(name, puzzle).value();
        return falling ? -value : value;
    }
}
