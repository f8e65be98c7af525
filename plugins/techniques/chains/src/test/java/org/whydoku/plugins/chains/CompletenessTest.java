package org.whydoku.plugins.chains;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.testkit.SamplePositions;
import org.whydoku.testkit.StrategyTester;

/** Compares the searches with the plain definition of a chain, so that they miss nothing. */
class CompletenessTest {
    private static final List<Position> POSITIONS = positions();

    @Test
    void findsEveryXChain() {
        compare(XChain::new, false, true);
    }

    @Test
    void findsEveryXyChain() {
        compare(XyChain::new, true, false);
    }

    @Test
    void findsEveryAlternatingChain() {
        compare(Aic::new, true, true);
    }

    private static void compare(Supplier<Strategy> strategy, boolean cellLinks, boolean houseLinks) {
        StrategyTester tester = StrategyTester.of(strategy);
        int total = 0;
        for (Position position : POSITIONS) {
            Definition definition = new Definition(position, cellLinks, houseLinks);
            Set<Integer> removed = new HashSet<>();
            for (ReportStep step : tester.steps(position)) {
                IntStream.of(step.eliminations()).forEach(removed::add);
                IntStream.of(step.placements()).forEach(placed -> removed.addAll(definition.rivals(placed)));
            }
            List<Integer> expected =
                    definition.live.stream().filter(definition::isRemoved).toList();
            assertThat(removed).as(position.toString()).containsAll(expected);
            total += expected.size();
        }
        assertThat(total).isGreaterThan(20);
    }

    private static List<Position> positions() {
        SamplePositions samples = new SamplePositions(3);
        List<Position> positions = new ArrayList<>();
        for (int puzzle = 0; puzzle < 6; puzzle++) {
            positions.addAll(samples.along(samples.hardPuzzle(Geometry.classic()), 2));
        }
        for (Geometry geometry : SamplePositions.geometries().subList(1, 10)) {
            positions.addAll(samples.along(samples.hardPuzzle(geometry), 1));
        }
        return positions;
    }

    private static final class Definition {
        final List<Integer> live = new ArrayList<>();
        private final Geometry geometry;
        private final boolean weakInCells;
        private final List<List<Integer>> strongLinks = new ArrayList<>();

        Definition(Position position, boolean cellLinks, boolean houseLinks) {
            geometry = position.geometry();
            weakInCells = cellLinks && houseLinks;
            for (int cell = 0; cell < geometry.cellCount(); cell++) {
                for (int digit : Digits.toArray(position.value(cell) == 0 ? position.candidates(cell) : 0)) {
                    live.add(Candidate.of(cell, digit));
                }
            }
            for (int one : live) {
                int cell = Candidate.cell(one);
                if (cellLinks) {
                    addIfPair(live.stream()
                            .filter(other -> Candidate.cell(other) == cell)
                            .toList());
                }
                for (int house : houseLinks ? geometry.housesOf(cell) : new int[0]) {
                    addIfPair(live.stream()
                            .filter(other -> Candidate.digit(other) == Candidate.digit(one)
                                    && geometry.indexIn(house, Candidate.cell(other)) >= 0)
                            .toList());
                }
            }
        }

        /** A candidate that falls to one strong link alone is left to the intersections. */
        boolean isRemoved(int target) {
            if (strongLinks.stream().anyMatch(link -> weak(target, link.get(0)) && weak(target, link.get(1)))) {
                return false;
            }
            Set<Integer> seen = new HashSet<>();
            Deque<Integer> queue = new ArrayDeque<>(List.of(target));
            while (!queue.isEmpty()) {
                int on = queue.remove();
                for (List<Integer> link : strongLinks) {
                    for (int side = 0; side < 2; side++) {
                        if (weak(on, link.get(side)) && seen.add(link.get(1 - side))) {
                            queue.add(link.get(1 - side));
                        }
                    }
                }
            }
            return seen.stream().anyMatch(on -> weak(on, target));
        }

        List<Integer> rivals(int candidate) {
            return live.stream()
                    .filter(other -> other != candidate
                            && (Candidate.cell(other) == Candidate.cell(candidate) || weak(candidate, other)))
                    .toList();
        }

        private boolean weak(int first, int second) {
            return Candidate.cell(first) == Candidate.cell(second)
                    ? weakInCells && first != second
                    : Candidate.digit(first) == Candidate.digit(second)
                            && geometry.sees(Candidate.cell(first), Candidate.cell(second));
        }

        private void addIfPair(List<Integer> candidates) {
            if (candidates.size() == 2 && !strongLinks.contains(candidates)) {
                strongLinks.add(candidates);
            }
        }
    }
}
