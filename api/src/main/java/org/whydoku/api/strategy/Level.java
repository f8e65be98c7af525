package org.whydoku.api.strategy;

import java.util.Optional;

/** How hard a technique or a puzzle is. The five levels are fixed, and compare from easy to extreme. */
public enum Level {
    EASY("easy"),
    MEDIUM("medium"),
    HARD("hard"),
    VERY_HARD("very-hard"),
    EXTREME("extreme");

    private final String id;

    Level(String id) {
        this.id = id;
    }

    /** Returns the level with this {@link #id}, if there is one. */
    public static Optional<Level> byId(String id) {
        for (Level level : values()) {
            if (level.id.equals(id)) {
                return Optional.of(level);
            }
        }
        return Optional.empty();
    }

    /** Returns the name used on the command line and in JSON. */
    public String id() {
        return id;
    }
}
