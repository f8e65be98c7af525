package org.whydoku.engine.find;

import org.whydoku.api.grid.Position;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.engine.technique.LoadedTechnique;

/**
 * A strategy's misbehaviour.
 *
 * @param what a predicate such as "gave an invalid proof (...)"
 */
public record Fault(LoadedTechnique technique, Kind kind, String what, Position position) {
    /** The ways to misbehave. */
    public enum Kind {
        BAD_PROOF,
        THREW,
        NEVER_RETURNED
    }

    /** Returns the message for the user, with the position as JSON that every command reads. */
    public String message() {
        String plugin = technique.source().plugin();
        String consequence = technique.offer().origin().trusted() ? "The technique" : "The plugin";
        return "the technique '" + technique.id() + "' of plugin '" + plugin + "' " + what + ". " + consequence
                + " is switched off for this run. The position was " + PositionJson.write(position);
    }
}
