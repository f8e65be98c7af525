package org.whydoku.engine.solve;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.trace.Solutions;
import org.whydoku.engine.trace.Step;

/**
 * Steps that each stand alone in one position, easiest first.
 *
 * @param solutions what search says of the position, if that is known
 * @param gaveUp the techniques that may have more steps than are listed
 */
public record Hints(
        Position start, List<Hint> hints, @Nullable Solutions solutions, List<String> gaveUp) {

    public List<Step> steps() {
        return hints.stream().map(Hint::step).toList();
    }
}
