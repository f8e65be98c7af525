package org.whydoku.engine.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;

/**
 * Steps that each stand alone in one position, easiest first.
 *
 * @param solutions what search says of the position, if that is known
 * @param gaveUp the techniques that may have more steps than are listed
 */
public record Hints(
        Position start, List<Hint> hints, @Nullable Solutions solutions, List<String> gaveUp) {

    /** Returns the first hint as a trace of one step; if there is none, one that says why. */
    public Trace firstAsTrace() {
        List<Step> first = hints.isEmpty() ? List.of() : List.of(hints.get(0).step());
        boolean full = start.valuesText().indexOf('.') < 0;
        Status status = first.isEmpty() ? (full ? Status.SOLVED : Status.STUCK) : Status.PARTIAL;
        return new Trace(start, first, status, solutions, gaveUp, Heading.NONE, null);
    }

    public List<Step> steps() {
        return hints.stream().map(Hint::step).toList();
    }
}
