package org.whydoku.engine.trace;

import java.util.Locale;

/** How a trace ends. */
public enum Status {
    SOLVED,
    STUCK,
    CONTRADICTION,
    /** Not a whole solve: the steps behind one fact, or hints. */
    PARTIAL;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
