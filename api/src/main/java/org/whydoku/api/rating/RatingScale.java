package org.whydoku.api.rating;

import java.util.Map;
import org.pf4j.ExtensionPoint;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;

/** Says how hard a puzzle is. Plugins implement it. The host makes one instance for each thread. */
public interface RatingScale extends ExtensionPoint {

    /** Returns the name that {@code rate --scale} takes. */
    String id();

    /** Returns one line in English on what the scale measures. */
    String description();

    /**
     * Rates a position.
     *
     * @param options settings that the scale defines; it ignores those it does not know. {@code max} is a value above
     *     which the caller drops the rating, so a scale may stop there and return any higher value
     * @throws IllegalArgumentException with a message for the user, if the position cannot be rated
     */
    Rating rate(Position position, Map<String, String> options, Services services);

    /**
     * Says whether the host may use this scale for a purpose, when the user has named no scale.
     *
     * @since 1.1
     */
    default boolean serves(Purpose purpose) {
        return id().equals(purpose.idInApi1);
    }
}
