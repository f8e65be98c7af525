package org.whydoku.engine.json;

import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.engine.catalogue.LoadedKinds;

/** Reads a trace back from the text of its JSON. */
public final class TraceReader {
    private TraceReader() {}

    /** A fault is an {@link InvalidPuzzleException} that gives the path to it. Constraints are taken as they are stored. */
    public static SavedTrace read(String json) {
        return read(json, LoadedKinds.NONE);
    }

    /** Also refuses a constraint whose stored definition is not what its loaded kind means. */
    public static SavedTrace read(String json, LoadedKinds kinds) {
        return TraceParser.read(JsonValue.parse(json), kinds);
    }
}
