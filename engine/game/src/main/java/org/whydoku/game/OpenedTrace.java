package org.whydoku.game;

import org.whydoku.engine.catalogue.LoadedKinds;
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

    /** Reads a trace that comes from outside, whose constraints must be what their loaded kinds mean. */
    public static OpenedTrace read(String json, LoadedKinds kinds) {
        return new OpenedTrace(TraceReader.read(json, kinds), json);
    }

    /** Returns the trace, or throws an {@link IllegalArgumentException} that names its first bad step. */
    public Trace verified(Cancellation cancellation) {
        try {
            return new Verifier(cancellation).verified(saved.trace(), saved.solution());
        } catch (IllegalArgumentException fault) {
            throw new IllegalArgumentException("the trace does not hold: " + fault.getMessage(), fault);
        }
    }
}
