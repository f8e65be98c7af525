package org.whydoku.plugins.als;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.testkit.SamplePositions;
import org.whydoku.testkit.StrategyTester;

/** Compares ALS-XZ with its plain definition over every pair of sets, so that the index and the search miss nothing. */
class CompletenessTest {
    private record CellGroup(List<Integer> cells, int digits) {}

    @Test
    void findsEverySingleAndDoubleLink() {
        StrategyTester tester = StrategyTester.of(AlsXz::new);
        SamplePositions samples = new SamplePositions(4);
        int total = 0;
        for (int puzzle = 0; puzzle < 5; puzzle++) {
            for (Position position : samples.along(samples.hardPuzzle(Geometry.classic()), 2)) {
                Set<Integer> expected = new HashSet<>();
                List<CellGroup> sets = almostLockedSets(position);
                sets.forEach(first -> sets.forEach(second -> addTargets(position, first, second, expected)));
                assertThat(removed(tester, position)).as(position.toString()).containsAll(expected);
                total += expected.size();
            }
        }
        assertThat(total).isGreaterThan(20);
    }

    private static Set<Integer> removed(StrategyTester tester, Position position) {
        Set<Integer> removed = new HashSet<>();
        for (ReportStep step : tester.steps(position)) {
            IntStream.of(step.eliminations()).forEach(removed::add);
            for (int placed : step.placements()) {
                addSeers(position, Candidate.digit(placed), List.of(Candidate.cell(placed)), removed);
            }
        }
        return removed;
    }

    private static void addTargets(Position position, CellGroup first, CellGroup second, Set<Integer> targets) {
        int restricted = 0;
        for (int digit : Digits.toArray(first.digits() & second.digits())) {
            List<Integer> others = places(position, second, digit);
            boolean allSee = places(position, first, digit).stream().allMatch(cell -> seesAll(position, cell, others));
            restricted |= allSee ? Digits.of(digit) : 0;
        }
        for (int digit : Digits.toArray(first.digits())) {
            int links = Digits.count(restricted & ~Digits.of(digit));
            List<Integer> places = new ArrayList<>(places(position, first, digit));
            if (links == 1 && Digits.has(second.digits(), digit)) {
                places.addAll(places(position, second, digit));
                addSeers(position, digit, places, targets);
            } else if (links == 2) {
                addSeers(position, digit, places, targets);
            }
        }
    }

    private static void addSeers(Position position, int digit, List<Integer> cells, Set<Integer> targets) {
        for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
            if (Digits.has(position.candidates(cell), digit) && seesAll(position, cell, cells)) {
                targets.add(Candidate.of(cell, digit));
            }
        }
    }

    private static boolean seesAll(Position position, int cell, List<Integer> others) {
        return others.stream().allMatch(other -> position.geometry().sees(cell, other));
    }

    private static List<Integer> places(Position position, CellGroup set, int digit) {
        return set.cells().stream()
                .filter(cell -> Digits.has(position.candidates(cell), digit))
                .toList();
    }

    /** A set that holds a locked one is left to the subsets. */
    private static List<CellGroup> almostLockedSets(Position position) {
        List<CellGroup> sets = new ArrayList<>();
        for (int house = 0; house < position.geometry().houseCount(); house++) {
            List<CellGroup> groups = groups(position, house);
            List<CellGroup> locked = groups.stream()
                    .filter(group ->
                            Digits.count(group.digits()) == group.cells().size())
                    .toList();
            groups.stream()
                    .filter(group ->
                            Digits.count(group.digits()) == group.cells().size() + 1)
                    .filter(group ->
                            locked.stream().noneMatch(part -> group.cells().containsAll(part.cells())))
                    .forEach(sets::add);
        }
        return sets;
    }

    private static List<CellGroup> groups(Position position, int house) {
        int[] empty = IntStream.of(position.geometry().house(house).cells())
                .filter(cell -> position.value(cell) == 0)
                .toArray();
        List<CellGroup> groups = new ArrayList<>();
        for (int chosen = 1; chosen < 1 << empty.length; chosen++) {
            List<Integer> cells = new ArrayList<>();
            int digits = 0;
            for (int index = 0; index < empty.length; index++) {
                if ((chosen & 1 << index) != 0) {
                    cells.add(empty[index]);
                    digits |= position.candidates(empty[index]);
                }
            }
            groups.add(new CellGroup(cells, digits));
        }
        return groups;
    }
}
