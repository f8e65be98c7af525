package org.whydoku.api.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;

/**
 * Where a {@link ConstraintKind} says what one clue means. A grid meets the clue if it meets everything that is said
 * here. Each method throws {@link IllegalArgumentException} if no filling can; let that pass.
 */
public final class Definition {
    private final Geometry grid;
    private final List<Clue> clues;
    private final List<Diagram> diagrams = new ArrayList<>();
    private final List<Figure> figures = new ArrayList<>();
    private final BitSet distinct = new BitSet();
    private final @Nullable Reading reading;
    private Text name;
    private Text rule;
    private Text generalRule;

    Definition(Geometry grid, List<Clue> clues, Text name, Text rule) {
        this(grid, clues, name, rule, null);
    }

    /** With a reading, the requirements go to that, and no diagram is made. */
    Definition(Geometry grid, List<Clue> clues, Text name, Text rule, @Nullable Reading reading) {
        this.reading = reading;
        this.grid = grid;
        this.clues = clues;
        this.name = name;
        this.rule = rule;
        generalRule = rule;
    }

    /** Returns the grid, without its constraints. */
    public Geometry grid() {
        return grid;
    }

    /** Returns all clues of the puzzle, this one included: for a rule such as "all dots are given". */
    public List<Clue> clues() {
        return clues;
    }

    /**
     * Requires that no digit repeats in the cells. They become peers, and a house if there are as many as digits. Say it
     * once, and before the other requirements, which can then build on it.
     */
    public Definition distinct(int... cells) {
        if (!distinct.isEmpty()) {
            throw new IllegalStateException("a constraint has only one set of distinct cells");
        }
        for (int cell : onGrid(cells)) {
            distinct.set(cell);
        }
        if (distinct.cardinality() > grid.size()) {
            throw new IllegalArgumentException(
                    "has " + distinct.cardinality() + " cells, but there are only " + grid.size() + " digits");
        }
        if (reading != null) {
            reading.distinct(distinct.stream().toArray());
        }
        return this;
    }

    /** Requires that the automaton accepts the digits of the cells, read in this order. A cell may come twice. */
    public Definition require(int[] cells, Automaton automaton) {
        if (reading != null) {
            reading.require(onGrid(cells), automaton);
            return this;
        }
        return add(unroller(cells).unroll(automaton));
    }

    /** Requires that the digits of two cells are related. */
    public Definition relate(int first, int second, Relation relation) {
        return require(new int[] {first, second}, (earlier, index, digit) -> {
            return index == 0 || relation.holds((int) earlier, digit) ? digit : Automaton.REJECT;
        });
    }

    /** Requires that the digits add up to a total. Unlike an automaton, this also takes part in the rule of 45. */
    public Definition total(int[] cells, int total) {
        int[] ones = new int[cells.length];
        Arrays.fill(ones, 1);
        return total(cells, ones, total);
    }

    /** Requires that the digits, each times its weight, add up to a total. An arrow's bulb has the weight -1. */
    public Definition total(int[] cells, int[] weights, int total) {
        return reading != null && weights.length == cells.length
                ? require(cells, new WeightedTotal(grid.size(), weights, total))
                : add(unroller(cells).unrollTotal(weights, total));
    }

    /** Adds to the drawing. Later figures lie on top. */
    public Definition draw(Figure figure) {
        figures.add(figure);
        return this;
    }

    /** Gives this clue a closer name than its kind's, such as "15 cage". */
    public Definition name(Text closer) {
        name = closer;
        return this;
    }

    /** Replaces the kind's rule beside the puzzle, where a parameter makes that untrue or leaves it open. */
    public Definition generalRule(Text closer) {
        generalRule = closer;
        return this;
    }

    /** States this clue's own rule, such as "These digits differ, and add up to 15." */
    public Definition rule(Text own) {
        rule = own;
        return this;
    }

    Text name() {
        return name;
    }

    Constraint toConstraint(Clue clue) {
        return Constraint.of(clue, distinct.stream().toArray(), diagrams, figures, name, rule, generalRule);
    }

    private Unroller unroller(int[] cells) {
        return new Unroller(grid.size(), onGrid(cells), Unroller.Peers.of(grid, distinct));
    }

    private Definition add(@Nullable Diagram diagram) {
        if (diagram == null) {
            throw new IllegalArgumentException("cannot be filled in any way");
        }
        diagrams.add(diagram);
        return this;
    }

    int[] onGrid(int[] cells) {
        int[] copy = cells.clone();
        for (int cell : copy) {
            if (cell < 0 || cell >= grid.cellCount()) {
                throw new IllegalArgumentException("has a cell off the grid");
            }
        }
        return copy;
    }

    /** A rule about two digits. Plugins implement it. */
    @FunctionalInterface
    public interface Relation {
        /** Returns whether the first cell may hold the one digit while the second holds the other. */
        boolean holds(int first, int second);
    }
}
