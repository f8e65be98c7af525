package org.whydoku.api.constraint;

import java.util.List;
import java.util.Optional;
import org.pf4j.ExtensionPoint;
import org.whydoku.api.grid.Geometry;

/**
 * A kind of drawn rule. Plugins implement it. One instance serves all threads, so it keeps no state.
 *
 * <p>It is asked once for each {@link Clue}, and turns it into a {@link Constraint}, which is plain data. Search, the
 * checker, the techniques and the drawing work from that alone.
 */
public interface ConstraintKind extends ExtensionPoint {

    /** Returns the name used on the command line and in JSON. */
    String id();

    /** Returns what players call one, without an article: "thermometer". */
    Text name();

    /** Returns the rule in a sentence, as it would stand beside a puzzle. */
    Text rule();

    /** Returns how its cells lie. The host refuses a clue whose cells do not fit, and the editor draws by it. */
    Placement placement();

    /** Returns what a clue says beside its cells. The host refuses any other parameter. */
    default List<Parameter> parameters() {
        return List.of();
    }

    /**
     * Says what a clue requires, and how it is drawn. The same clue must always give the same definition.
     *
     * @throws IllegalArgumentException with the cause, if the clue is malformed; the host adds which clue it is
     */
    void define(Clue clue, Definition definition);

    /**
     * Returns a clue that is true of some cells of a full grid, if there is one worth drawing. Generators try many
     * shapes of the kind's {@link #placement}.
     *
     * <p>The default takes the first clue that the definition accepts, with any choice of each parameter and the example
     * of the others. A kind whose clue states something of the digits, such as their sum, reads that off them instead.
     *
     * @param digits the digit of each cell of the grid
     */
    default Optional<Clue> place(Geometry grid, int[] digits, int[] cells) {
        return Reading.firstTrueClue(this, grid, digits, cells);
    }
}
