package org.whydoku.plugins.pictures.read;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.whydoku.plugins.pictures.image.Plane;
import org.whydoku.plugins.pictures.image.Point;
import org.whydoku.plugins.pictures.image.Statistics;

/** Finds the sides of cells along which a cage's outline runs, dashed or solid, a little inside the grid's line. */
final class Outlines {
    private static final int TOP = 0;
    private static final int LEFT = 1;
    private static final int BOTTOM = 2;
    private static final int RIGHT = 3;
    private static final int SIDES = 4;

    private static final double STEP = 0.0125;
    private static final int SHALLOWEST = 3;
    private static final int DEEPEST = 14;
    private static final int CLEARANCE = 4;
    private static final int PARTS = 3;
    private static final int SAMPLES_IN_A_PART = 7;
    private static final double LEAST_CONTRAST = 14;

    private final GridView view;
    private final boolean[] drawn;
    private final double inset;

    Outlines(GridView view, List<Cell> cells) {
        this.view = view;
        double[][] byDepth = IntStream.range(0, SIDES * cells.size())
                .mapToObj(side -> contrasts(
                        section(side, cells.get(side / SIDES).paint.ground().brightness())))
                .toArray(double[][]::new);
        double[] sums = IntStream.rangeClosed(0, DEEPEST)
                .mapToDouble(depth ->
                        Arrays.stream(byDepth).mapToDouble(side -> side[depth]).sum())
                .toArray();
        int usual = Math.max(SHALLOWEST, Cell.likeliest(sums));
        // Beside a heavy line the outline may lie deeper.
        double[] contrasts = Arrays.stream(byDepth)
                .mapToDouble(side -> Arrays.stream(side, usual - 1, Math.min(DEEPEST, usual + 2) + 1)
                        .max()
                        .orElseThrow())
                .toArray();
        double typical = Statistics.median(Arrays.stream(contrasts)
                .filter(contrast -> contrast > LEAST_CONTRAST)
                .toArray());
        drawn = new boolean[contrasts.length];
        for (int side = 0; side < drawn.length; side++) {
            drawn[side] = contrasts[side] > Math.max(LEAST_CONTRAST, 0.35 * typical);
        }
        inset = usual * STEP;
    }

    /** Returns how far inside their cells the outlines run. */
    double inset() {
        return inset;
    }

    boolean touch(int cell) {
        return IntStream.range(0, SIDES).anyMatch(side -> drawn[SIDES * cell + side]);
    }

    boolean parts(Border border) {
        return drawn[SIDES * border.first() + (border.isUpright() ? RIGHT : BOTTOM)]
                || drawn[SIDES * border.second() + (border.isUpright() ? LEFT : TOP)];
    }

    /** Returns whether an outline runs round most of an area, on its inside. */
    boolean enclose(int[] area) {
        int size = view.size();
        int[] steps = {-size, -1, size, 1};
        int outer = 0;
        int outlined = 0;
        for (int cell : area) {
            for (int side = 0; side < SIDES; side++) {
                int next = cell + steps[side];
                boolean wraps = side % 2 == 1 && Math.floorDiv(next, size) != cell / size;
                // The grid's own heavy border may swallow an outline.
                boolean onBorder = wraps || next < 0 || next >= view.cellCount();
                if (!onBorder && Arrays.binarySearch(area, next) < 0) {
                    outer++;
                    outlined += drawn[SIDES * cell + side] ? 1 : 0;
                }
            }
        }
        return outlined >= 0.6 * outer;
    }

    /** Returns the ink at each depth and each place along a side. The corner where totals stand is left out. */
    private double[][] section(int index, double ground) {
        int side = index % SIDES;
        Plane plane = view.picture().plane(view.mesh().pitch(), 64);
        double from = side == TOP ? 0.44 : side == LEFT ? 0.36 : 0.25;
        double[][] ink = new double[DEEPEST + CLEARANCE + 1][PARTS * SAMPLES_IN_A_PART];
        for (int depth = 0; depth < ink.length; depth++) {
            double across = side == TOP || side == LEFT ? depth * STEP : 1 - depth * STEP;
            for (int sample = 0; sample < ink[depth].length; sample++) {
                double along = from + (0.87 - from) * sample / (ink[depth].length - 1);
                Point point =
                        side % 2 == 0 ? view.at(index / SIDES, along, across) : view.at(index / SIDES, across, along);
                ink[depth][sample] = Math.abs(plane.at(point.x(), point.y()) - ground);
            }
        }
        return ink;
    }

    /** Returns for each depth how clearly a line stands out there, in the part of the side where it does least. */
    private static double[] contrasts(double[][] ink) {
        double[] contrasts = new double[DEEPEST + 1];
        for (int depth = SHALLOWEST; depth <= DEEPEST; depth++) {
            contrasts[depth] = Double.MAX_VALUE;
            for (int part = 0; part < PARTS; part++) {
                double most = 0;
                // A gap between dashes, or between the outline and the grid's line, tells it from that line's edge.
                double gap = Double.MAX_VALUE;
                double inside = 0;
                for (int sample = part * SAMPLES_IN_A_PART; sample < (part + 1) * SAMPLES_IN_A_PART; sample++) {
                    most = Math.max(most, ink[depth][sample]);
                    inside = Math.max(
                            inside, Math.min(ink[depth + CLEARANCE - 1][sample], ink[depth + CLEARANCE][sample]));
                    for (int outer = 0; outer <= depth; outer++) {
                        gap = Math.min(gap, ink[outer][sample]);
                    }
                }
                contrasts[depth] = Math.max(0, Math.min(contrasts[depth], most - Math.max(gap, inside)));
            }
        }
        return contrasts;
    }
}
