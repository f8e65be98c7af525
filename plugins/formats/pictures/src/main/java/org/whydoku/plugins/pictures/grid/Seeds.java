package org.whydoku.plugins.pictures.grid;

import boofcv.abst.filter.binary.BinaryLabelContourFinder;
import boofcv.alg.filter.binary.ContourPacked;
import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.factory.filter.binary.FactoryBinaryContourFinder;
import boofcv.struct.ConfigLength;
import boofcv.struct.ConnectRule;
import boofcv.struct.image.GrayF32;
import boofcv.struct.image.GrayS32;
import boofcv.struct.image.GrayU8;
import georegression.struct.point.Point2D_I32;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ddogleg.struct.DogArray;
import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.pictures.image.Plane;
import org.whydoku.plugins.pictures.image.Point;
import org.whydoku.plugins.pictures.image.Quad;

/** Finds the roughly square openings between lines. One that is a cell is enough to grow a whole grid from. */
final class Seeds {
    private static final int RADIUS = 5;
    private static final float RIDGE = 8;
    private static final int LEAST_SIDE = 9;
    private static final int MOST = 3000;

    private final Plane plane;
    private final float[] relief;

    private record Ranked(Quad quad, int neighbours) {}

    Seeds(Plane plane) {
        this.plane = plane;
        GrayF32 image = plane.image();
        relief = BlurImageOps.mean(image, null, RADIUS, null, null).data;
        for (int pixel = 0; pixel < relief.length; pixel++) {
            relief[pixel] = image.data[pixel] - relief[pixel];
        }
    }

    /** Returns whether fine detail is mostly darker than its surroundings. */
    boolean looksDarkOnLight() {
        double skew = 0;
        for (float height : relief) {
            skew += height * Math.abs(height);
        }
        return skew <= 0;
    }

    /** Returns the openings between lines of at least this contrast, those among their like first. */
    List<Quad> find(boolean darkLines, float contrast) {
        int sign = darkLines ? -1 : 1;
        GrayU8 open = new GrayU8(plane.image().width, plane.image().height);
        for (int pixel = 0; pixel < relief.length; pixel++) {
            boolean line =
                    sign * relief[pixel] >= contrast || isRidge(pixel, 2, sign) || isRidge(pixel, 2 * open.width, sign);
            open.data[pixel] = (byte) (line ? 0 : 1);
        }
        BinaryLabelContourFinder finder = FactoryBinaryContourFinder.linearChang2004();
        finder.setConnectRule(ConnectRule.FOUR);
        finder.setSaveInnerContour(false);
        finder.setMinContour(ConfigLength.fixed(3 * LEAST_SIDE));
        finder.process(open, new GrayS32(open.width, open.height));
        List<Quad> quads = new ArrayList<>();
        DogArray<Point2D_I32> points = new DogArray<>(Point2D_I32::new);
        for (ContourPacked contour : finder.getContours()) {
            finder.loadContour(contour.externalIndex, points);
            Quad quad = points.size() < 3 * LEAST_SIDE ? null : squareOf(points.toList());
            if (quad != null && quads.size() < MOST) {
                quads.add(quad);
            }
        }
        return quads.stream()
                .map(quad -> new Ranked(quad, neighbours(quad, quads)))
                .sorted(Comparator.comparingInt(ranked -> -ranked.neighbours()))
                .map(Ranked::quad)
                .toList();
    }

    /** Next to a heavy line, a fine one is lost in the mean, but still stands out from both its sides. */
    private boolean isRidge(int pixel, int step, int sign) {
        float[] data = plane.image().data;
        return pixel >= step
                && pixel + step < relief.length
                && sign * (data[pixel] - data[pixel - step]) > RIDGE
                && sign * (data[pixel] - data[pixel + step]) > RIDGE;
    }

    private @Nullable Quad squareOf(List<Point2D_I32> contour) {
        List<Point> ring = new ArrayList<>();
        Point sum = new Point(0, 0);
        double area = 0;
        for (int index = 0; index < contour.size(); index++) {
            Point2D_I32 point = contour.get(index);
            Point2D_I32 next = contour.get((index + 1) % contour.size());
            ring.add(new Point(point.x + 0.5, point.y + 0.5));
            sum = sum.plus(ring.get(index));
            area += (point.x * next.y - point.y * next.x) / 2.0;
        }
        Point middle = sum.times(1.0 / ring.size());
        Point first = farthest(ring, middle::distance);
        Point opposite = farthest(ring, first::distance);
        Point diagonal = opposite.minus(first);
        Quad quad = Quad.of(List.of(
                first, farthest(ring, diagonal::cross), opposite, farthest(ring, point -> point.cross(diagonal))));
        double filled = Math.abs(area) / quad.area();
        if (!quad.isConvex() || quad.side() < LEAST_SIDE || filled < 0.8 || filled > 1.25 || !isSquarish(quad)) {
            return null;
        }
        // The opening ends a little short of the middle of the lines.
        double growth = 1 + 2.5 / quad.side();
        return Quad.of(List.of(quad.a(), quad.b(), quad.c(), quad.d()).stream()
                .map(corner -> quad.middle().towards(corner, growth).times(plane.scale()))
                .toList());
    }

    private static boolean isSquarish(Quad quad) {
        Point top = quad.b().minus(quad.a());
        Point left = quad.d().minus(quad.a());
        double skew = quad.c().minus(quad.d()).distance(top);
        return skew < 0.22 * quad.side()
                && top.cross(left) > 0.85 * top.length() * left.length()
                && Math.abs(Math.log(top.length() / left.length())) < 0.6;
    }

    private static Point farthest(List<Point> points, ToDoubleFunction<Point> measure) {
        Point best = points.get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (Point point : points) {
            double value = measure.applyAsDouble(point);
            if (value > most) {
                most = value;
                best = point;
            }
        }
        return best;
    }

    private static int neighbours(Quad quad, List<Quad> all) {
        int count = 0;
        double side = quad.side();
        for (Quad other : all) {
            if (quad.a().distance(other.a()) < 1.8 * side && Math.abs(other.side() - side) < 0.15 * side) {
                count++;
            }
        }
        return count;
    }
}
