package org.whydoku.plugins.generators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.service.Services;

/** Draws clues of several kinds on a full grid, in turns, so that none hides another. */
final class Scatter {
    private final Groundwork ground;
    private final Geometry geometry;
    private final RandomGenerator random;
    private final List<Clue> clues;
    private final Set<Point> spots = new HashSet<>();
    private final BitSet covered = new BitSet();
    private final Growth growth;

    private Scatter(Groundwork ground, RandomGenerator random) {
        this.ground = ground;
        this.random = random;
        geometry = ground.grid().geometry();
        clues = new ArrayList<>(ground.clues());
        growth = new Growth(ground, covered, random);
    }

    /** Returns the groundwork's clues and the new ones, kind by kind. */
    static List<Clue> over(Groundwork ground, RandomGenerator random, Services services) {
        Scatter scatter = new Scatter(ground, random);
        List<ConstraintKind> kinds = ground.kindsLeft();
        double[] cellsLeft = new double[kinds.size()];
        Arrays.setAll(
                cellsLeft,
                kind -> share(kinds.get(kind).placement())
                        * scatter.geometry.cellCount()
                        / Math.pow(kinds.size(), 0.8));
        while (Arrays.stream(cellsLeft).anyMatch(cells -> cells > 0)) {
            services.checkCancelled();
            for (int kind = 0; kind < cellsLeft.length; kind++) {
                if (cellsLeft[kind] > 0) {
                    int cells = scatter.add(kinds.get(kind));
                    cellsLeft[kind] = cells == 0 ? 0 : cellsLeft[kind] - cells;
                }
            }
        }
        return scatter.clues.stream()
                .sorted((first, second) -> first.kind().equals(second.kind())
                        ? Arrays.compare(first.cells(), second.cells())
                        : first.kind().compareTo(second.kind()))
                .toList();
    }

    /** Returns how many cells a kind's clues list in all, as a share of the grid's, where it is the only kind. */
    private static double share(Placement placement) {
        return switch (placement) {
            case CELL -> 0.2;
            case TWO_AREAS -> 0.3;
            case LINE, AREA, CORNER -> 0.55;
            case PAIR, DIAGONAL -> 0.8;
            default -> 2;
        };
    }

    /** Draws one more clue, and returns the number of its cells; 0 if there is no room. */
    private int add(ConstraintKind kind) {
        List<int[]> places = Shapes.fixed(geometry, kind.placement());
        Optional<Clue> clue = places.isEmpty() ? growth.grow(kind) : onOneOf(places, kind);
        clue.ifPresent(clues::add);
        int[] cells = clue.map(Clue::cells).orElse(new int[0]);
        if (places.isEmpty() || kind.placement() == Placement.CELL) {
            Arrays.stream(cells).forEach(covered::set);
        }
        return cells.length;
    }

    private Optional<Clue> onOneOf(List<int[]> places, ConstraintKind kind) {
        boolean outside = kind.placement() == Placement.ROW_OR_COLUMN || kind.placement() == Placement.DIAGONAL;
        for (int[] cells : Chance.shuffled(places, random)) {
            Point spot = outside ? Point.before(geometry, cells) : Point.of(geometry, cells);
            if (!spots.contains(spot) && !(cells.length == 1 && covered.get(cells[0]))) {
                Optional<Clue> clue = ground.place(kind, cells);
                if (clue.isEmpty() && cells.length == 2 && !outside) {
                    clue = ground.place(kind, new int[] {cells[1], cells[0]});
                }
                if (clue.isPresent()) {
                    spots.add(spot);
                    return clue;
                }
            }
        }
        return Optional.empty();
    }
}
