package org.whydoku.plugins.drawn.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Total;
import org.whydoku.api.strategy.Board;

/**
 * The totals of a few empty cells that follow from the rule of 45. They depend on which cells are filled and not on the
 * candidates, so they stay from step to step until a digit is placed. Each group is worked out when first asked for.
 */
public final class Totals {
    /** How a total was come by, which is what its technique is named after. */
    public enum Origin {
        INNIES,
        OUTIES,
        DIFFERENCE,
        SPLIT,
        RING
    }

    private static final int MOST_CELLS_IN_ONE_HOUSE = 6;
    private static final int MOST_CELLS = 5;
    private static final int MOST_CELLS_TO_SPLIT_OFF = 4;
    private static final int MOST_HOUSES_FOR_ONE_CELL = 3;

    private final Rules rules;
    private final int[] equations;
    private final List<int[]> families;
    private final List<Remainder> remainders = new ArrayList<>();
    private final int[] values;
    private final Map<Origin, List<Tally>> tallies = new TreeMap<>();
    private final Map<Origin, List<Rule>> byOrigin = new TreeMap<>();
    private final Set<List<Integer>> known = new HashSet<>();

    private Totals(Board board) {
        rules = Rules.of(board);
        Geometry geometry = board.geometry();
        equations = IntStream.range(0, geometry.diagramCount())
                .filter(number -> hasSmallWeights(geometry.diagram(number)))
                .boxed()
                .sorted(Comparator.comparingInt(
                        number -> -geometry.diagram(number).length()))
                .mapToInt(Integer::intValue)
                .toArray();
        families = equations.length == 0 ? List.of() : Families.of(geometry);
        values = new int[geometry.cellCount()];
    }

    public static Totals of(Rules rules) {
        Totals totals = rules.board.shared(Totals.class, Totals::new);
        boolean changed = false;
        for (int cell = 0; cell < totals.values.length; cell++) {
            changed |= totals.values[cell] != rules.board.value(cell);
            totals.values[cell] = rules.board.value(cell);
        }
        if (changed) {
            rules.forgetDerived();
            totals.tallies.clear();
            totals.byOrigin.clear();
        }
        return totals;
    }

    /** Returns the single cells that a few houses leave over, or that stick out of them. */
    public List<Rule> ofOneCell() {
        List<Tally> found = new ArrayList<>();
        known.clear();
        for (int index = 0;
                index < families.size() && remainder(index).houseCount <= MOST_HOUSES_FOR_ONE_CELL;
                index++) {
            for (Tally tally :
                    List.of(remainder(index).innies(), remainder(index).outies())) {
                if (tally.size() == 1 && tally.isDerived() && known.add(tally.signature())) {
                    found.add(tally);
                }
            }
        }
        return toRules(found);
    }

    public List<Rule> all() {
        return Arrays.stream(Origin.values())
                .flatMap(origin -> from(origin).stream())
                .toList();
    }

    /** Returns those of one origin, the ones from fewer houses first. */
    public List<Rule> from(Origin origin) {
        if (tallies.isEmpty()) {
            derive();
        }
        return byOrigin.computeIfAbsent(origin, unused -> toRules(talliesFrom(origin)));
    }

    private static boolean hasSmallWeights(Diagram diagram) {
        return diagram.hasEquation()
                && IntStream.range(0, diagram.length()).allMatch(layer -> Math.abs(diagram.weight(layer)) <= 2);
    }

    private Remainder remainder(int index) {
        while (remainders.size() <= index) {
            remainders.add(new Remainder(rules, families.get(remainders.size()), equations));
        }
        return remainders.get(index);
    }

    private List<Tally> talliesFrom(Origin origin) {
        return tallies.computeIfAbsent(origin, unused -> new ArrayList<>());
    }

    private void derive() {
        known.clear();
        List<Tally> cages = new ArrayList<>();
        for (int equation : equations) {
            cages.add(new Tally(rules, new int[rules.geometry.houseCount()]).add(equation, 1));
            known.add(cages.get(cages.size() - 1).signature());
        }
        List<Remainder> all =
                IntStream.range(0, families.size()).mapToObj(this::remainder).toList();
        List<Remainder> plain =
                all.stream().filter(remainder -> !remainder.isRing).toList();
        plain.forEach(
                remainder -> List.of(remainder.innies(), remainder.outies()).forEach(this::keep));
        plain.forEach(remainder -> remainder.smallestAndNear(MOST_CELLS).forEach(this::keep));
        split(cages);
        all.stream().filter(remainder -> remainder.isRing).forEach(ring -> keep(ring.smallest(), Origin.RING));
    }

    /** Where a derived total lies within a cage or within another, the rest has a total too. */
    private void split(List<Tally> cages) {
        List<Tally> derived = Stream.of(Origin.INNIES, Origin.OUTIES)
                .flatMap(origin -> talliesFrom(origin).stream())
                .toList();
        List<Tally> wholes = Stream.concat(cages.stream(), derived.stream()).toList();
        for (Tally part : derived) {
            int[] cells = part.emptyCells();
            for (Tally whole :
                    cells.length > 1 && cells.length <= MOST_CELLS_TO_SPLIT_OFF ? wholes : List.<Tally>of()) {
                int factor = whole.weights[cells[0]] * part.weights[cells[0]];
                if (Math.abs(factor) == 1
                        && whole.size() > part.size()
                        && Arrays.stream(cells).allMatch(cell -> whole.weights[cell] == factor * part.weights[cell])) {
                    keep(whole.copy().add(part, -factor), Origin.SPLIT);
                }
            }
        }
    }

    private void keep(Tally tally) {
        if (tally.size() > 0 && tally.size() <= MOST_CELLS_IN_ONE_HOUSE) {
            int balance = Arrays.stream(tally.emptyCells())
                    .map(cell -> tally.weights[cell])
                    .sum();
            keep(
                    tally,
                    balance == tally.size()
                            ? Origin.INNIES
                            : balance == -tally.size() ? Origin.OUTIES : Origin.DIFFERENCE);
        }
    }

    private void keep(Tally tally, Origin origin) {
        boolean small = tally.size() <= MOST_CELLS
                || (tally.size() <= MOST_CELLS_IN_ONE_HOUSE && rules.areDistinct(tally.emptyCells()));
        if (tally.size() > 0 && small && tally.isDerived() && known.add(tally.signature())) {
            talliesFrom(origin).add(tally);
        }
    }

    private List<Rule> toRules(List<Tally> found) {
        List<Rule> made = new ArrayList<>();
        for (Tally tally : found) {
            Total total = tally.toTotal();
            long rest = total.value(rules.geometry);
            for (int cell = 0; cell < values.length; cell++) {
                rest -= (long) tally.weights[cell] * values[cell];
            }
            int[] cells = tally.emptyCells();
            Diagram diagram = Diagram.ofTotal(
                    rules.geometry,
                    cells,
                    Arrays.stream(cells).map(cell -> tally.weights[cell]).toArray(),
                    (int) rest);
            if (diagram != null) {
                made.add(new Rule(rules.geometry, diagram, total));
            }
        }
        return made;
    }
}
