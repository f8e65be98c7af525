package org.whydoku.engine.trace;

import java.util.Locale;

/** The answer to a "why". The trace that carries it holds the steps behind the fact, or behind its opposite. */
public record Answer(Fact fact, Kind kind) {

    public enum Kind {
        TRUE,
        FALSE,
        /** True in some solutions and false in others, or not reached by the steps. */
        OPEN;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Returns what the steps show, unless the answer is open. */
    public Fact shown() {
        return kind == Kind.FALSE ? fact.opposite() : fact;
    }
}
