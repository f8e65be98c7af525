package org.whydoku.engine.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;

/** How the drawn rules stand in a position: which are broken, and which sets of digits a cage can still take. */
public final class RuleState {
    private RuleState() {}

    /** Returns the indexes of the constraints that the filled cells break. */
    public static int[] broken(Position position) {
        List<Constraint> constraints = position.geometry().constraints();
        int[] values = values(position);
        return IntStream.range(0, constraints.size())
                .filter(index -> constraints.get(index).isBrokenBy(values))
                .toArray();
    }

    /** Returns the cells of those parts of a constraint that cannot be met. */
    static int[] culprits(Constraint constraint, Position position) {
        int[] allowed = Arrays.stream(values(position))
                .map(value -> value == 0 ? -1 : Digits.of(value))
                .toArray();
        return constraint.diagrams().stream()
                .filter(diagram -> !diagram.canBeFilled(allowed))
                .flatMapToInt(diagram -> Arrays.stream(diagram.cells()))
                .toArray();
    }

    /**
     * Returns the sets of digits, in rising order, that the candidates still allow in a cage with a total. Returns nothing
     * for another kind of constraint, and where there are too many to list.
     */
    public static Optional<List<String>> combinations(Constraint constraint, Position position) {
        int cells = constraint.distinct().length;
        return constraint.diagrams().stream()
                .filter(diagram ->
                        diagram.hasEquation() && diagram.length() == cells && constraint.cells().length == cells)
                .findFirst()
                .flatMap(diagram -> combinations(diagram, position));
    }

    private static Optional<List<String>> combinations(Diagram diagram, Position position) {
        int[] candidates = IntStream.range(0, position.geometry().cellCount())
                .map(position::candidates)
                .toArray();
        int[] sets = diagram.combinations(candidates, cell -> true);
        if (sets.length == 0 && diagram.canBeFilled(candidates)) {
            return Optional.empty();
        }
        // The diagram of a large cage lets far cells agree.
        return Optional.of(Arrays.stream(sets)
                .filter(set -> Digits.count(set) == diagram.length())
                .mapToObj(Digits::text)
                .toList());
    }

    private static int[] values(Position position) {
        return IntStream.range(0, position.geometry().cellCount())
                .map(position::value)
                .toArray();
    }
}
