package org.whydoku.engine.trace;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;

/**
 * A start position and the events that follow it.
 *
 * @param solutions what search says of the start, if that is known
 * @param gaveUp the techniques that ran out of budget where logic ended
 * @param answer set if the trace answers a "why"
 */
public record Trace(
        Position start,
        List<Step> steps,
        Status status,
        @Nullable Solutions solutions,
        List<String> gaveUp,
        Heading heading,
        @Nullable Answer answer) {

    public Trace {
        steps = List.copyOf(steps);
    }

    /** Makes a trace of steps that need not finish the puzzle. */
    public static Trace partial(Position start, List<Step> steps) {
        return new Trace(start, steps, Status.PARTIAL, null, List.of(), Heading.NONE, null);
    }

    public Trace withSteps(List<Step> others) {
        return new Trace(start, others, status, solutions, gaveUp, heading, answer);
    }

    public Trace withSolutions(@Nullable Solutions counted) {
        return new Trace(start, steps, status, counted, gaveUp, heading, answer);
    }

    public Trace withHeading(Heading other) {
        return new Trace(start, steps, status, solutions, gaveUp, other, answer);
    }

    /** Puts before this trace the steps, such as the user's own moves, that led from an earlier position to its start. */
    public Trace precededBy(Position earlier, List<Step> lead) {
        List<Step> all = new ArrayList<>(lead);
        all.addAll(steps);
        return new Trace(earlier, all, status, solutions, gaveUp, heading, answer);
    }
}
