package org.whydoku.api.constraint;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;

/**
 * A {@link Clue} with its meaning, its drawing and its words, as plain data that needs no plugin. Immutable. Two are equal
 * if they have the same clue, distinct cells and diagrams.
 */
public final class Constraint {
    private final Clue clue;
    private final int[] distinct;
    private final List<Diagram> diagrams;
    private final List<Figure> figures;
    private final Text name;
    private final Text rule;
    private final Text generalRule;

    private Constraint(
            Clue clue,
            int[] distinct,
            List<Diagram> diagrams,
            List<Figure> figures,
            Text name,
            Text rule,
            Text general) {
        this.clue = clue;
        this.distinct = distinct;
        this.diagrams = diagrams;
        this.figures = figures;
        this.name = name;
        this.rule = rule;
        this.generalRule = general;
    }

    /** Rebuilds a constraint that was stored. */
    public static Constraint of(
            Clue clue,
            int[] distinct,
            List<Diagram> diagrams,
            List<Figure> figures,
            Text name,
            Text rule,
            Text general) {
        int[] sorted = distinct.clone();
        Arrays.sort(sorted);
        return new Constraint(clue, sorted, List.copyOf(diagrams), List.copyOf(figures), name, rule, general);
    }

    /**
     * Has a kind define one of a puzzle's clues. The result holds only on this grid, whose peers it may build on.
     *
     * @throws InvalidPuzzleException if the clue is malformed, with a message that names it
     */
    public static Constraint define(ConstraintKind kind, Clue clue, Geometry grid, List<Clue> allClues) {
        Definition definition = new Definition(grid.withoutConstraints(), allClues, kind.name(), kind.rule());
        int[] cells = clue.cells();
        try {
            if (!kind.placement().fits(grid, definition.onGrid(cells))) {
                throw new IllegalArgumentException(kind.placement().need());
            }
            checkParameters(kind.parameters(), clue);
            kind.define(clue, definition);
            return definition.toConstraint(clue);
        } catch (IllegalArgumentException malformed) {
            boolean placed = cells.length > 0 && cells[0] >= 0 && cells[0] < grid.cellCount();
            throw new InvalidPuzzleException("the " + definition.name()
                    + (placed ? " at " + grid.cellName(cells[0]) : "") + " " + malformed.getMessage());
        }
    }

    /** Returns what the setter gave. */
    public Clue clue() {
        return clue;
    }

    /** Returns the id of its kind. */
    public String kind() {
        return clue.kind();
    }

    /** Returns, rising, the cells in which it lets no digit repeat; perhaps none. */
    public int[] distinct() {
        return distinct.clone();
    }

    /** Returns the diagrams, each of which the grid must fill. */
    public List<Diagram> diagrams() {
        return diagrams;
    }

    /** Returns, rising, every cell that it has a say in. That may be more than its clue lists. */
    public int[] cells() {
        BitSet cells = new BitSet();
        for (int[] some : List.of(clue.cells(), distinct)) {
            for (int cell : some) {
                cells.set(cell);
            }
        }
        for (Diagram diagram : diagrams) {
            for (int layer = 0; layer < diagram.length(); layer++) {
                cells.set(diagram.cell(layer));
            }
        }
        return cells.stream().toArray();
    }

    /** Returns the drawing, from the bottom up. */
    public List<Figure> figures() {
        return figures;
    }

    /** Returns what to call it, without an article: "15 cage". */
    public Text name() {
        return name;
    }

    /** Returns its own rule, in a sentence. */
    public Text rule() {
        return rule;
    }

    /** Returns the rule of its kind, as it would stand beside the puzzle. */
    public Text generalRule() {
        return generalRule;
    }

    /**
     * Returns whether the filled cells break it, whatever goes in the others. For a full grid that is exact.
     *
     * @param digits the digit of each cell of the grid, or 0
     */
    public boolean isBrokenBy(int[] digits) {
        int seen = 0;
        for (int cell : distinct) {
            int digit = digits[cell] == 0 ? 0 : Digits.of(digits[cell]);
            if ((seen & digit) != 0) {
                return true;
            }
            seen |= digit;
        }
        int[] candidates = new int[digits.length];
        for (Diagram diagram : diagrams) {
            for (int layer = 0; layer < diagram.length(); layer++) {
                int cell = diagram.cell(layer);
                candidates[cell] = digits[cell] == 0 ? -1 : Digits.of(digits[cell]);
            }
            if (!diagram.canBeFilled(candidates)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns whether it has the other's distinct cells and, diagram by diagram, the same fillings on a grid. How the
     * diagrams are built does not matter, nor whether they leave out fillings in which peers agree.
     */
    public boolean meansTheSameAs(Constraint other, Geometry grid) {
        BitSet apart = new BitSet();
        Arrays.stream(distinct).forEach(apart::set);
        Unroller.Peers peers = Unroller.Peers.of(grid.withoutConstraints(), apart);
        boolean same = Arrays.equals(distinct, other.distinct) && diagrams.size() == other.diagrams.size();
        for (int index = 0; same && index < diagrams.size(); index++) {
            same = diagrams.get(index).allowsTheSameAs(other.diagrams.get(index), grid.size(), peers);
        }
        return same;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Constraint that
                        && clue.equals(that.clue)
                        && Arrays.equals(distinct, that.distinct)
                        && diagrams.equals(that.diagrams));
    }

    @Override
    public int hashCode() {
        return clue.hashCode();
    }

    @Override
    public String toString() {
        return clue.toString();
    }

    private static void checkParameters(List<Parameter> parameters, Clue clue) {
        int known = 0;
        for (Parameter parameter : parameters) {
            String value = clue.text(parameter.name());
            known += value.isEmpty() ? 0 : 1;
            if (value.isEmpty() && parameter.isRequired()) {
                throw new IllegalArgumentException("needs its " + parameter.name());
            }
            if (!value.isEmpty()
                    && !parameter.choices().isEmpty()
                    && !parameter.choices().contains(value)) {
                throw new IllegalArgumentException("takes " + String.join(" or ", parameter.choices()) + " as its "
                        + parameter.name() + ", not '" + value + "'");
            }
        }
        if (known < clue.parameters().size()) {
            List<String> names = parameters.stream().map(Parameter::name).toList();
            String unknown = clue.parameters().keySet().stream()
                    .filter(name -> !names.contains(name))
                    .findFirst()
                    .orElse("");
            throw new IllegalArgumentException("has no parameter '" + unknown + "'");
        }
    }
}
