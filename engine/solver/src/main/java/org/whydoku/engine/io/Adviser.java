package org.whydoku.engine.io;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Report;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;

/** What a format can ask of the solver, such as a book that sorts its puzzles and prints hints. */
public interface Adviser {
    /** Knows nothing. */
    Adviser NONE = new Adviser() {};

    default @Nullable Level level(Position puzzle) {
        return null;
    }

    default @Nullable Report explain(Position position, Locale locale) {
        return null;
    }
}
