package org.whydoku.api.generate;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.pf4j.ExtensionPoint;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;

/**
 * Makes puzzles. Plugins implement it. The host makes one instance for each thread.
 *
 * <p>The host calls {@link #attempt} again and again, and keeps the first puzzle that has exactly one solution and meets
 * the whole {@link Request}. So a generator may leave to chance what it cannot aim at.
 */
public interface Generator extends ExtensionPoint {

    /** Returns the name that {@code generate --generator} takes. */
    String id();

    /** Returns one line in English on how the puzzles are made. */
    String description();

    /** Returns whether attempts can meet such a request. When the user names no generator, the first that can is used. */
    default boolean suits(Request request) {
        return request.pattern().isEmpty()
                && !request.wantsRandomRegions()
                && request.kinds().isEmpty();
    }

    /**
     * Tries to make a puzzle, and returns nothing if this try came to nothing.
     *
     * @param random the only source of chance. A seed gives the same puzzles on any number of threads only if the result
     *     depends on nothing else: no clock, and nothing kept from an earlier attempt
     * @throws IllegalArgumentException with a message for the user, if no attempt can ever succeed
     */
    Optional<Position> attempt(Request request, RandomGenerator random, Services services);
}
