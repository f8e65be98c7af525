package org.whydoku.plugins.pictures.read;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.pictures.image.Colour;
import org.whydoku.plugins.pictures.image.Plane;
import org.whydoku.plugins.pictures.image.Point;
import org.whydoku.plugins.pictures.image.Statistics;

/** Tells the shape of the boxes, or a jigsaw's regions, by which lines are heavy, or else by the cells' colours. */
final class RegionReader {
    private static final double CLEAR_FIT = 0.93;
    private static final double FAIR_FIT = 0.75;
    private static final double HEAVIER = 1.12;
    private static final int PLACES_ALONG = 9;
    private static final int STEPS_ACROSS = 7;
    private static final double STEP = 0.01;

    private final GridView view;
    private final List<Cell> cells;
    private final List<Border> borders;

    RegionReader(GridView view, List<Cell> cells) {
        this.view = view;
        this.cells = cells;
        borders = Border.all(view.size());
    }

    /** Returns what is seen, and then the usual grid if that differs. */
    List<Geometry> geometries() {
        Geometry byLines = bestFit(this::heaviness);
        Geometry found = byLines != null
                ? byLines
                : bestFit(border -> 5 + ground(border.first()).distance(ground(border.second())));
        Geometry usual = Geometry.of(view.size());
        return found == null || found.equals(usual) ? List.of(usual) : List.of(found, usual);
    }

    private @Nullable Geometry bestFit(ToDoubleFunction<Border> measure) {
        int size = view.size();
        double[] weights = borders.stream().mapToDouble(measure).toArray();
        Geometry best = null;
        double most = FAIR_FIT;
        for (int height = 2; height <= size / 2; height++) {
            if (size % height == 0) {
                Geometry boxes =
                        Geometry.builder(size).boxes(height, size / height).build();
                double fit =
                        fit(IntStream.range(0, size * size).map(boxes::block).toArray(), weights);
                if (fit > most) {
                    most = fit;
                    best = boxes;
                }
            }
        }
        int[] regions = regions(weights);
        boolean isJigsaw = regions != null && fit(regions, weights) > Math.max(CLEAR_FIT, most + 0.005);
        return regions != null && isJigsaw
                ? Geometry.builder(size).noBoxes().regions(regions).build()
                : best;
    }

    /** Joins cells across the lightest lines first, and returns null unless that ends in regions of the right size. */
    private int @Nullable [] regions(double[] weights) {
        Areas areas = new Areas(view.cellCount());
        IntStream.range(0, weights.length)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> weights[index]))
                .map(borders::get)
                .filter(border ->
                        areas.around(border.first()).length + areas.around(border.second()).length <= view.size())
                .forEachOrdered(areas::join);
        return areas.all().size() == view.size() ? areas.numbers() : null;
    }

    /** Returns the chance that a line between regions is clearly heavier than one within a region. */
    private double fit(int[] regions, double[] weights) {
        int pairs = 0;
        int agreeing = 0;
        for (int outer = 0; outer < weights.length; outer++) {
            for (int inner = 0; parts(regions, outer) && inner < weights.length; inner++) {
                if (!parts(regions, inner)) {
                    pairs++;
                    agreeing += weights[outer] > HEAVIER * weights[inner] ? 1 : 0;
                }
            }
        }
        return (double) agreeing / pairs;
    }

    private boolean parts(int[] regions, int border) {
        return regions[borders.get(border).first()]
                != regions[borders.get(border).second()];
    }

    /** Returns how much ink a cut across the line meets. */
    private double heaviness(Border border) {
        Plane plane = view.picture().plane(view.mesh().pitch(), 64);
        double one = ground(border.first()).brightness();
        double other = ground(border.second()).brightness();
        double[] cuts = new double[PLACES_ALONG];
        for (int place = 0; place < PLACES_ALONG; place++) {
            double along = 0.2 + 0.6 * place / (PLACES_ALONG - 1);
            for (int step = -STEPS_ACROSS; step <= STEPS_ACROSS; step++) {
                Point point = border.isUpright()
                        ? view.at(border.second(), step * STEP, along)
                        : view.at(border.second(), along, step * STEP);
                double seen = plane.at(point.x(), point.y());
                cuts[place] += Math.max(0, Math.max(Math.min(one, other) - seen, seen - Math.max(one, other)));
            }
        }
        return Statistics.quantile(cuts, 0.25);
    }

    private Colour ground(int cell) {
        return cells.get(cell).paint.ground();
    }
}
