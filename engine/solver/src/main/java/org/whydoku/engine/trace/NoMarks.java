package org.whydoku.engine.trace;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Geometry;

/**
 * Marks steps that are told as on paper: a single by the digits that block its alternatives, and any other step with
 * only the candidates that it needs. The mark is a role that holds nothing, so it is saved wherever the step is.
 */
public final class NoMarks {
    private static final String ROLE = "no-marks";

    private NoMarks() {}

    public static boolean is(Step step) {
        return step.roles().stream().anyMatch(role -> role.name().equals(ROLE));
    }

    public static Step of(Step step) {
        if (is(step)) {
            return step;
        }
        List<Role> roles = new ArrayList<>(step.roles());
        IntList none = new IntArrayList(0);
        roles.add(new Role(ROLE, none, none, none, 0, OptionalInt.empty()));
        return new Step(
                step.source(),
                step.placements(),
                step.eliminations(),
                step.claims(),
                roles,
                step.variant(),
                step.saved(),
                step.note());
    }

    /** Returns the candidates that the step's proof looks at. The others of the cells that it shades do not matter. */
    public static BitSet neededMarks(Step step, Geometry geometry) {
        return Premises.of(
                new Step(step.source(), step.placements(), step.eliminations(), step.claims(), List.of(), "", null, ""),
                geometry);
    }

    public static Trace of(Trace trace) {
        return trace.withSteps(trace.steps().stream().map(NoMarks::of).toList());
    }
}
