package org.whydoku.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Kinds;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** Makes clues of any kind from what the kind says of itself. The same seed gives the same ones. */
public final class RandomClues {
    private static final int ATTEMPTS = 150;
    private static final int LONGEST = 5;
    /** Some kinds place only an area with every digit. */
    private static final int LARGEST_AREA = 9;

    private static final long PATIENCE = 2_000;

    private final Random random;
    private final Counter counter = new Counter(new Cancellation());

    public RandomClues(long seed) {
        random = new Random(seed);
    }

    /** Returns a clue whose cells lie as the kind wants. Its parameters are typical or random, so it may be refused. */
    public Clue any(ConstraintKind kind, Geometry grid) {
        return withParameters(kind, Clue.of(kind.id(), cells(kind.placement(), grid)), grid);
    }

    /**
     * Returns the grid with up to so many clues of each kind, which some filling meets. No two clues of a kind share a
     * cell.
     */
    public Geometry constrained(Geometry grid, List<ConstraintKind> kinds, int countOfEach) {
        Kinds loaded = loaded(kinds);
        List<Clue> clues = new ArrayList<>();
        for (ConstraintKind kind : kinds) {
            if (kind.placement() == Placement.GRID) {
                clues.add(Clue.of(kind.id()));
            }
        }
        int[] solution = filling(loaded.constrain(grid, clues)).orElse(null);
        if (solution == null) {
            return grid;
        }
        for (ConstraintKind kind : kinds) {
            BitSet taken = new BitSet();
            for (int count = 0; kind.placement() != Placement.GRID && count < countOfEach; count++) {
                fitting(kind, grid, solution, taken).ifPresent(clues::add);
            }
        }
        Geometry constrained = loaded.constrain(grid, clues);
        // A rule of the whole grid may depend on the other clues.
        return constrained.meetsConstraints(solution) ? constrained : grid;
    }

    /** Returns a random full grid, if one is soon found. */
    Optional<int[]> filling(Geometry geometry) {
        int[] open = new int[geometry.cellCount()];
        Arrays.fill(open, Digits.all(geometry.size()));
        return counter.sample(geometry, open, random.nextLong(), PATIENCE) == 1
                ? Optional.of(counter.solution())
                : Optional.empty();
    }

    static LoadedKinds loaded(List<ConstraintKind> kinds) {
        return Catalogue.of(
                        "tested",
                        kinds.stream()
                                .<Supplier<ConstraintKind>>map(kind -> () -> kind)
                                .toList())
                .kinds();
    }

    private Optional<Clue> fitting(ConstraintKind kind, Geometry grid, int[] solution, BitSet taken) {
        boolean mayOverlap = kind.placement() == Placement.ROW_OR_COLUMN || kind.placement() == Placement.DIAGONAL;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            int[] cells = cells(kind.placement(), grid);
            int[] own = mayOverlap ? new int[] {cells[0]} : cells;
            Optional<Clue> clue = Arrays.stream(own).anyMatch(taken::get)
                    ? Optional.empty()
                    : kind.place(grid, solution, cells).filter(placed -> isMet(kind, placed, grid, solution));
            if (clue.isPresent()) {
                Arrays.stream(own).forEach(taken::set);
                return clue;
            }
        }
        return Optional.empty();
    }

    private static boolean isMet(ConstraintKind kind, Clue clue, Geometry grid, int[] solution) {
        try {
            return !Constraint.define(kind, clue, grid, List.of(clue)).isBrokenBy(solution);
        } catch (InvalidPuzzleException refused) {
            return false;
        }
    }

    private Clue withParameters(ConstraintKind kind, Clue bare, Geometry grid) {
        Clue clue = bare;
        for (Parameter parameter : kind.parameters()) {
            String number = Integer.toString(random.nextInt(random.nextBoolean() ? 4 : 4 * grid.size()));
            if (!parameter.choices().isEmpty()) {
                clue = clue.with(
                        parameter.name(),
                        parameter
                                .choices()
                                .get(random.nextInt(parameter.choices().size())));
            } else if (random.nextInt(4) < (parameter.isRequired() ? 3 : 1)) {
                clue = clue.with(parameter.name(), number);
            } else {
                clue = clue.with(parameter.name(), parameter.example());
            }
        }
        return clue;
    }

    private int[] cells(Placement placement, Geometry grid) {
        int size = grid.size();
        int length = 2 + random.nextInt(Math.min(size, LONGEST) - 1);
        return switch (placement) {
            case GRID -> new int[0];
            case CELL -> walk(grid, 1, false);
            case PAIR -> walk(grid, 2, false);
            case AREA -> walk(grid, size <= LARGEST_AREA && random.nextInt(4) == 0 ? size : length, false);
            case LINE -> walk(grid, Math.max(3, length), true);
            case TWO_AREAS ->
                IntStream.concat(Arrays.stream(walk(grid, 2, false)), Arrays.stream(walk(grid, 2, false)))
                        .toArray();
            case CORNER -> {
                int first = grid.cell(random.nextInt(size - 1), random.nextInt(size - 1));
                yield new int[] {first, first + 1, first + size, first + size + 1};
            }
            case ROW_OR_COLUMN ->
                maybeReversed(grid.house(random.nextInt(2 * size)).cells());
            case DIAGONAL -> {
                int offset = random.nextInt(2 * size - 3) - size + 2;
                boolean falling = random.nextBoolean();
                yield maybeReversed(IntStream.range(Math.max(0, -offset), Math.min(size, size - offset))
                        .map(row -> grid.cell(row, falling ? row + offset : size - 1 - row - offset))
                        .toArray());
            }
        };
    }

    private int[] maybeReversed(int[] cells) {
        boolean reversed = random.nextBoolean();
        return IntStream.range(0, cells.length)
                .map(index -> cells[reversed ? cells.length - 1 - index : index])
                .toArray();
    }

    private int[] walk(Geometry grid, int length, boolean alsoDiagonally) {
        List<Integer> path = new ArrayList<>(List.of(random.nextInt(grid.cellCount())));
        while (path.size() < length) {
            int last = path.get(path.size() - 1);
            int[] next = IntStream.range(0, grid.cellCount())
                    .filter(cell ->
                            !path.contains(cell) && squaredDistance(grid, last, cell) <= (alsoDiagonally ? 2 : 1))
                    .toArray();
            if (next.length == 0) {
                return walk(grid, length, alsoDiagonally);
            }
            path.add(next[random.nextInt(next.length)]);
        }
        return path.stream().mapToInt(Integer::intValue).toArray();
    }

    private static int squaredDistance(Geometry grid, int first, int second) {
        int down = grid.row(first) - grid.row(second);
        int across = grid.column(first) - grid.column(second);
        return down * down + across * across;
    }
}
