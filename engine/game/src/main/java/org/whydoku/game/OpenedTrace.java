package org.whydoku.game;

import java.util.Optional;
import org.whydoku.engine.json.SavedTrace;
import org.whydoku.engine.json.TraceReader;
import org.whydoku.engine.solve.Verifier;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;

/** A trace that a game was opened from, with its text, which also holds the words of plugins that are not loaded. */
public record OpenedTrace(SavedTrace saved, String json) {
    public static OpenedTrace read(String json) {
        return new OpenedTrace(TraceReader.read(json), json);
    }

    /** Returns the trace, or throws an {@link IllegalArgumentException} that names its first bad step. */
    public Trace verified(Cancellation cancellation) {
        Optional<String> fault = new Verifier(cancellation).firstFault(saved.trace(), saved.solution());
        if (fault.isPresent()) {
            throw new IllegalArgumentException("the trace does not hold: " + fault.get());
        }
        return saved.trace();
    }
}
