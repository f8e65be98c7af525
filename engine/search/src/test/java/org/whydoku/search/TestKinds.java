package org.whydoku.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Automaton;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Kinds;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Geometry;

/** A few kinds that between them use all that a definition can say, each also as a plain predicate. */
public final class TestKinds implements Kinds {
    public static final Kinds ALL = new TestKinds();

    private static final List<String> IDS = List.of("cage", "sum", "arrow", "apart", "distinct", "gap");

    public static Clue clue(String kind, int value, int... cells) {
        return Clue.of(kind, cells).with("value", value);
    }

    /** Returns the value that a clue of a kind has on these digits; for "distinct" and a cage, -1 if one repeats. */
    static int valueOf(String kind, int[] digits) {
        int sum = Arrays.stream(digits).sum();
        boolean repeats = Arrays.stream(digits).distinct().count() < digits.length;
        return switch (kind) {
            case "cage" -> repeats ? -1 : sum;
            case "distinct" -> repeats ? -1 : 0;
            case "sum" -> sum;
            case "arrow" -> 100 + sum - 2 * digits[0];
            default ->
                IntStream.range(1, digits.length)
                        .map(index -> Math.abs(digits[index] - digits[index - 1]))
                        .min()
                        .orElse(0);
        };
    }

    static boolean holds(Clue clue, int[] grid) {
        int value = valueOf(
                clue.kind(), Arrays.stream(clue.cells()).map(cell -> grid[cell]).toArray());
        return clue.kind().equals("apart") ? value >= clue.number("value") : value == clue.number("value");
    }

    /** Cuts a full grid into patches of up to five cells, and gives a share of them a clue that is true there. */
    public static List<Clue> random(Geometry grid, int[] digits, boolean onlyCages, double share, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        boolean[] taken = new boolean[digits.length];
        List<Clue> clues = new ArrayList<>();
        for (int start = 0; start < digits.length; start++) {
            List<Integer> patch = new ArrayList<>();
            int wanted = 2 + random.nextInt(4);
            for (int cell = start; cell < digits.length && !taken[cell] && patch.size() < wanted; ) {
                taken[cell] = true;
                patch.add(cell);
                cell += random.nextBoolean() && grid.column(cell + 1) > 0 ? 1 : grid.size();
            }
            int[] cells = patch.stream().mapToInt(Integer::intValue).toArray();
            String kind = IDS.get(onlyCages ? 0 : random.nextInt(5));
            int value = cells.length == 0
                    ? -1
                    : valueOf(
                            kind, Arrays.stream(cells).map(cell -> digits[cell]).toArray());
            if (value >= 0 && random.nextDouble() < share) {
                clues.add(clue(kind, value, cells));
            }
        }
        return clues;
    }

    @Override
    public List<ConstraintKind> all() {
        return IDS.stream().<ConstraintKind>map(Kind::new).toList();
    }

    @Override
    public Geometry constrain(Geometry grid, List<Clue> clues) {
        return grid.withConstraints(clues.stream()
                .map(clue -> Constraint.define(new Kind(clue.kind()), clue, grid, clues))
                .toList());
    }

    private record Kind(String id) implements ConstraintKind {
        @Override
        public Text name() {
            return Text.of(id);
        }

        @Override
        public Text rule() {
            return name();
        }

        @Override
        public Placement placement() {
            return Placement.AREA;
        }

        @Override
        public List<Parameter> parameters() {
            return List.of(Parameter.optional("value", name()));
        }

        @Override
        public void define(Clue clue, Definition definition) {
            int[] cells = clue.cells();
            int value = clue.number("value");
            switch (id) {
                case "cage" -> definition.distinct(cells).total(cells, value);
                case "distinct" -> definition.distinct(cells);
                case "sum" -> definition.total(cells, value);
                case "arrow" ->
                    definition.total(
                            cells,
                            IntStream.range(0, cells.length)
                                    .map(index -> index == 0 ? -1 : 1)
                                    .toArray(),
                            value - 100);
                case "apart" ->
                    definition.require(
                            cells,
                            (last, index, digit) ->
                                    index == 0 || Math.abs(digit - last) >= value ? digit : Automaton.REJECT);
                default -> {
                    // A negative rule: it holds only while the puzzle has no sum.
                    if (definition.clues().stream()
                            .noneMatch(other -> other.kind().equals("sum"))) {
                        definition.relate(cells[0], cells[1], (first, second) -> Math.abs(first - second) == value);
                    }
                }
            }
        }
    }
}
