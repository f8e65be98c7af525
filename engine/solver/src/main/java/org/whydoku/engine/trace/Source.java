package org.whydoku.engine.trace;

import java.util.List;
import java.util.Optional;
import org.whydoku.api.strategy.Level;

/**
 * Where a step came from: a technique of a plugin, or one of the host's own events.
 *
 * @param plugin the plugin's id; empty for an event
 */
public record Source(String id, String plugin, String pluginVersion, Level level, int weight) {
    public static final Source GUESS = event("guess", Level.EXTREME);
    public static final Source CONTRADICTION = event("contradiction", Level.EASY);
    public static final Source BACKTRACK = event("backtrack", Level.EXTREME);
    public static final Source MOVE = event("move", Level.EASY);

    private static final List<Source> EVENTS = List.of(GUESS, CONTRADICTION, BACKTRACK, MOVE);

    /** Returns the event with this id, which no technique may take. */
    public static Optional<Source> eventNamed(String id) {
        for (Source event : EVENTS) {
            if (event.id.equals(id)) {
                return Optional.of(event);
            }
        }
        return Optional.empty();
    }

    private static Source event(String id, Level level) {
        return new Source(id, "", "", level, 0);
    }
}
