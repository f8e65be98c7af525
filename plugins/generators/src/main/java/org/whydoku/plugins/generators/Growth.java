package org.whydoku.plugins.generators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.grid.Geometry;

/** Grows lines and areas cell by cell on the free part of a full grid, and keeps the finest on which a clue is true. */
final class Growth {
    private static final int TRIES = 40;
    // For a kind that is seldom true, such as a palindrome.
    private static final int MOST_TRIES = 400;
    private static final int SHORTEST_LINE = 3;
    private static final int LONGEST_LINE = 7;
    private static final int LARGEST_AREA = 5;
    // What a diagonal step and a sharp bend take from the looks of a line, in cells.
    private static final double PER_DIAGONAL = 0.35;
    private static final double PER_SHARP_BEND = 1.2;

    private final Groundwork ground;
    private final Geometry geometry;
    private final BitSet covered;
    private final RandomGenerator random;
    /** The middles of the lines' steps. Two diagonal steps with the same middle would cross. */
    private final Set<Point> crossings = new HashSet<>();

    private @Nullable Clue best;
    private double bestLooks;

    Growth(Groundwork ground, BitSet covered, RandomGenerator random) {
        this.ground = ground;
        this.covered = covered;
        this.random = random;
        geometry = ground.grid().geometry();
    }

    Optional<Clue> grow(ConstraintKind kind) {
        List<Integer> free = IntStream.range(0, geometry.cellCount())
                .filter(cell -> !covered.get(cell))
                .boxed()
                .toList();
        best = null;
        bestLooks = 0;
        boolean line = kind.placement() == Placement.LINE;
        int wanted = line ? random.nextInt(SHORTEST_LINE + 1, LONGEST_LINE + 1) : random.nextInt(2, LARGEST_AREA + 1);
        for (int tries = 0; !free.isEmpty() && tries < (best == null ? MOST_TRIES : TRIES); tries++) {
            int start = Chance.pick(free, random);
            if (line) {
                walk(kind, start, Math.min(wanted, geometry.size()), tries % 2 == 0);
            } else if (kind.placement() == Placement.AREA) {
                // A kind that takes no small area may want one with every digit.
                spread(kind, start, tries < TRIES ? wanted : geometry.size());
            } else {
                spreadTwice(kind, start, free);
            }
        }
        if (line && best != null) {
            crossings.addAll(middles(best.cells()));
        }
        return Optional.ofNullable(best);
    }

    /** A careful walk keeps the clue true at each step, as a thermometer needs; an arrow is only true at its tip. */
    private void walk(ConstraintKind kind, int start, int length, boolean careful) {
        int[] cells = {start};
        while (cells.length < length) {
            int last = cells[cells.length - 1];
            List<int[]> longer = new ArrayList<>();
            for (int next : Chance.shuffled(Shapes.neighbours(geometry, last, random.nextBoolean()), random)) {
                int[] line = Shapes.appended(cells, next);
                if (isFree(next, cells) && !crossesALine(line)) {
                    longer.add(line);
                }
            }
            if (longer.isEmpty()) {
                return;
            }
            cells = longer.get(0);
            for (int[] line : longer) {
                Optional<Clue> clue = ground.place(kind, line);
                if (clue.isPresent() && line.length >= SHORTEST_LINE) {
                    offer(clue, looks(line));
                }
                cells = clue.isPresent() && careful ? line : cells;
            }
        }
    }

    private void spread(ConstraintKind kind, int start, int size) {
        int[] cells = {start};
        while (cells.length < size) {
            int[] area = cells;
            List<Integer> around = around(area);
            around.removeIf(next -> Arrays.stream(area).anyMatch(cell -> digit(cell) == digit(next)));
            if (around.isEmpty()) {
                return;
            }
            cells = Shapes.appended(area, Chance.pick(around, random));
        }
        Arrays.sort(cells);
        offer(ground.place(kind, cells), cells.length);
    }

    /** Tries each place for a second area, and lets the two grow alike. */
    private void spreadTwice(ConstraintKind kind, int start, List<Integer> free) {
        for (int twin : free) {
            int[] first = {start};
            int[] second = {twin};
            boolean grew =
                    twin != start && ground.place(kind, new int[] {start, twin}).isPresent();
            while (grew) {
                grew = false;
                for (int next : around(first)) {
                    int image = Shapes.moved(
                            geometry,
                            next,
                            geometry.row(twin) - geometry.row(start),
                            geometry.column(twin) - geometry.column(start));
                    int[] both = concat(Shapes.appended(first, next), Shapes.appended(second, image));
                    boolean fits = !grew
                            && image >= 0
                            && !covered.get(image)
                            && Arrays.stream(both).distinct().count() == both.length;
                    if (fits && offer(ground.place(kind, both), both.length)) {
                        first = Shapes.appended(first, next);
                        second = Shapes.appended(second, image);
                        grew = true;
                    }
                }
            }
        }
    }

    private boolean offer(Optional<Clue> clue, double looks) {
        if (clue.isPresent() && looks > bestLooks) {
            best = clue.get();
            bestLooks = looks;
        }
        return clue.isPresent();
    }

    private double looks(int[] line) {
        double looks = line.length;
        for (int index = 1; index < line.length; index++) {
            looks -= Shapes.neighbours(geometry, line[index], false).contains(line[index - 1]) ? 0 : PER_DIAGONAL;
            boolean sharp =
                    index > 1 && Shapes.neighbours(geometry, line[index], false).contains(line[index - 2]);
            looks -= sharp ? PER_SHARP_BEND : 0;
        }
        return looks;
    }

    private boolean crossesALine(int[] line) {
        List<Point> middles = middles(line);
        Point latest = middles.get(middles.size() - 1);
        return crossings.contains(latest) || middles.indexOf(latest) < middles.size() - 1;
    }

    private List<Point> middles(int[] line) {
        List<Point> middles = new ArrayList<>();
        for (int index = 1; index < line.length; index++) {
            middles.add(Point.of(geometry, line[index - 1], line[index]));
        }
        return middles;
    }

    /** A cell comes once for each of the area's that it touches, so a random pick tends to keep the area compact. */
    private List<Integer> around(int[] area) {
        List<Integer> around = new ArrayList<>();
        for (int cell : area) {
            around.addAll(Shapes.neighbours(geometry, cell, false));
        }
        around.removeIf(next -> !isFree(next, area));
        return around;
    }

    private boolean isFree(int cell, int[] own) {
        return !covered.get(cell) && Arrays.stream(own).noneMatch(each -> each == cell);
    }

    private int digit(int cell) {
        return ground.grid().digit(cell);
    }

    private static int[] concat(int[] first, int[] second) {
        return IntStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
    }
}
