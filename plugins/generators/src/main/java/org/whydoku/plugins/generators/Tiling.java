package org.whydoku.plugins.generators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.generate.Symmetry;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;

/**
 * Makes a killer. Every cell starts as a given, and neighbours are joined into cages for as long as one solution is
 * left: with their mirror images, the givens first, and then what comes out small, compact and within few boxes.
 */
final class Tiling {
    private static final int LARGEST_CAGE = 6;
    // Newspapers' killers have about this many cells in a cage.
    private static final double LEAST_USUAL_MEAN = 2.4;
    private static final double MOST_USUAL_MEAN = 3.1;
    // What counts against a join, in cells of the new cage.
    private static final double PER_GIVEN = -2.2;
    private static final double PER_GAP = 0.45;
    private static final double PER_FURTHER_BOX = 0.6;
    private static final double MOST_WHIM = 2.5;

    private record Join(int first, int second, double whim) {}

    private final Groundwork ground;
    private final Geometry geometry;
    private final Symmetry symmetry;
    private final RandomGenerator random;
    private final Services services;
    /** For each cell, its cage's cells, rising. */
    private int[][] cageOf;

    Tiling(Groundwork ground, Symmetry symmetry, RandomGenerator random, Services services) {
        this.ground = ground;
        this.symmetry = symmetry;
        this.random = random;
        this.services = services;
        geometry = ground.grid().geometry();
        cageOf = IntStream.range(0, geometry.cellCount())
                .mapToObj(cell -> new int[] {cell})
                .toArray(int[][]::new);
    }

    /** Returns the puzzles along the way; nothing if the kind stands on no two neighbours. */
    Optional<Ladder> ladder() {
        double usualCount = cageOf.length / random.nextDouble(LEAST_USUAL_MEAN, MOST_USUAL_MEAN);
        List<Join> open = new ArrayList<>();
        for (int[] edge : Shapes.edges(geometry)) {
            open.add(new Join(edge[0], edge[1], random.nextDouble(MOST_WHIM)));
        }
        Ladder ladder = new Ladder();
        while (!open.isEmpty()) {
            Join join = cheapest(open);
            List<int[]> edges = images(join);
            int[][] joined = joined(edges);
            Optional<Position> puzzle = puzzleOf(joined);
            if (puzzle.isPresent()) {
                boolean improves = count(cageOf) > usualCount || givens(joined) < givens(cageOf);
                cageOf = joined;
                ladder.add(puzzle.get());
                if (improves) {
                    ladder.preferLatest();
                }
            }
            Set<List<Integer>> tried = new HashSet<>();
            edges.forEach(edge -> tried.add(cagesAt(edge[0], edge[1])));
            open.removeIf(other -> cageOf[other.first()][0] == cageOf[other.second()][0]
                    || tried.contains(cagesAt(other.first(), other.second())));
        }
        return ladder.height() == 0 ? Optional.empty() : Optional.of(ladder);
    }

    private List<Integer> cagesAt(int first, int second) {
        return List.of(Math.min(cageOf[first][0], cageOf[second][0]), Math.max(cageOf[first][0], cageOf[second][0]));
    }

    private Join cheapest(List<Join> joins) {
        Join cheapest = joins.get(0);
        double least = Double.MAX_VALUE;
        for (Join join : joins) {
            double cost = cost(join);
            cheapest = cost < least ? join : cheapest;
            least = Math.min(least, cost);
        }
        return cheapest;
    }

    private double cost(Join join) {
        int[] first = cageOf[join.first()];
        int[] second = cageOf[join.second()];
        int[] cells = union(first, second);
        int gaps = extent(cells, geometry::row) * extent(cells, geometry::column) - cells.length;
        long boxes = Arrays.stream(cells).map(geometry::block).distinct().count();
        return cells.length
                + (first.length == 1 || second.length == 1 ? PER_GIVEN : 0)
                + PER_GAP * gaps
                + PER_FURTHER_BOX * (boxes - 1)
                + join.whim();
    }

    /** Returns the edges between the images of an edge's two ends. */
    private List<int[]> images(Join join) {
        List<int[]> images = new ArrayList<>();
        for (int first : symmetry.orbit(geometry, join.first())) {
            for (int second : symmetry.orbit(geometry, join.second())) {
                if (Shapes.neighbours(geometry, first, false).contains(second)) {
                    images.add(new int[] {first, second});
                }
            }
        }
        return images;
    }

    private int[][] joined(List<int[]> edges) {
        int[][] joined = cageOf.clone();
        for (int[] edge : edges) {
            int[] cage = union(joined[edge[0]], joined[edge[1]]);
            for (int cell : cage) {
                joined[cell] = cage;
            }
        }
        return joined;
    }

    private Optional<Position> puzzleOf(int[][] cages) {
        List<Clue> clues = new ArrayList<>(ground.clues());
        for (int cell = 0; cell < cages.length; cell++) {
            int[] cage = cages[cell];
            if (cage.length > 1 && cage[0] == cell) {
                Optional<Clue> clue = cage.length > Math.min(LARGEST_CAGE, geometry.size() - 1)
                        ? Optional.empty()
                        : ground.place(ground.kindsLeft().get(0), cage);
                if (clue.isEmpty()) {
                    return Optional.empty();
                }
                clues.add(clue.get());
            }
        }
        return ground.properPuzzle(
                clues, cell -> cages[cell].length == 1 ? ground.grid().digit(cell) : 0, services);
    }

    private static long count(int[][] cages) {
        return Arrays.stream(cages).map(cage -> cage[0]).distinct().count();
    }

    private static long givens(int[][] cages) {
        return Arrays.stream(cages).filter(cage -> cage.length == 1).count();
    }

    private static int extent(int[] cells, IntUnaryOperator line) {
        IntSummaryStatistics lines = Arrays.stream(cells).map(line).summaryStatistics();
        return lines.getMax() - lines.getMin() + 1;
    }

    private static int[] union(int[] first, int[] second) {
        return IntStream.concat(Arrays.stream(first), Arrays.stream(second))
                .distinct()
                .sorted()
                .toArray();
    }
}
