package org.whydoku.plugins.pictures.grid;

import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.pictures.image.Picture;
import org.whydoku.plugins.pictures.image.Plane;
import org.whydoku.plugins.pictures.image.Point;

/**
 * Looks for a line along the side of a cell. A line is as strong as its contrast less the spread of that along its
 * length, so that the faintest rule counts, and print, digits and dashes do not.
 */
final class LineProbe {
    /** The strength from which a line counts as there. */
    static final double VISIBLE = 0.8;

    private static final double STEP = 1 / 40.0;
    private static final double NOISE = 4;
    private static final int SAMPLES = 19;
    private static final int FLANK = 6;
    private static final int WIDE_REACH = 8;
    private static final int NARROW_REACH = 2;

    private final Picture picture;
    private final boolean darkLines;

    LineProbe(Picture picture, boolean darkLines) {
        this.picture = picture;
        this.darkLines = darkLines;
    }

    /** Returns the crossing of two lines near where one is expected, or null. The ways are to its neighbours. */
    @Nullable
    Point crossing(Point expected, Point right, Point down) {
        double across = offset(expected, down, right);
        double downwards = Double.isNaN(across) ? across : offset(expected.plus(right.times(across)), right, down);
        return Double.isNaN(downwards)
                ? null
                : expected.plus(right.times(across)).plus(down.times(downwards));
    }

    /** Returns the strength of the line between two neighbouring crossings. */
    double strength(Point from, Point to) {
        Point along = to.minus(from);
        double most = 0;
        for (double strength : strengths(from, along, new Point(-along.y(), along.x()), NARROW_REACH)) {
            most = Math.max(most, strength);
        }
        return most;
    }

    /** Returns by what share of the way across the line through a point lies off it, or NaN if there is none. */
    private double offset(Point point, Point along, Point across) {
        double[] ahead = strengths(point, along, across, WIDE_REACH);
        double[] behind = strengths(point, along.times(-1), across, WIDE_REACH);
        double[] scores = new double[ahead.length];
        int best = WIDE_REACH;
        for (int index = 0; index < scores.length; index++) {
            double far = (double) (index - WIDE_REACH) / WIDE_REACH;
            scores[index] = (Math.sqrt(ahead[index]) + Math.sqrt(behind[index])) / (1 + far * far);
        }
        for (int index = 0; index < scores.length; index++) {
            best = scores[index] > scores[best] ? index : best;
        }
        if (Math.max(ahead[best], behind[best]) < VISIBLE) {
            return Double.NaN;
        }
        double sum = 0;
        double moment = 0;
        for (int index = Math.max(0, best - 3); index <= Math.min(scores.length - 1, best + 3); index++) {
            double weight = Math.max(0, ahead[index] + behind[index] - 0.5 * (ahead[best] + behind[best]));
            sum += weight;
            moment += weight * (index - WIDE_REACH);
        }
        return STEP * moment / sum;
    }

    /** Returns the strength at each step across, from minus the reach to plus. */
    private double[] strengths(Point from, Point along, Point across, int reach) {
        double[] strengths = new double[2 * reach + 1];
        if (!picture.contains(from.plus(along.times(0.5)))) {
            return strengths;
        }
        float[][] sections = sections(from, along, across, reach + FLANK);
        float[] dark = new float[SAMPLES];
        float[] light = new float[SAMPLES];
        for (int index = 0; index < strengths.length; index++) {
            int middle = index + FLANK;
            double most = 0;
            for (int flank = 2; flank <= FLANK; flank += 2) {
                int core = flank / 2 - 1;
                for (int sample = 0; sample < SAMPLES; sample++) {
                    float[] section = sections[sample];
                    float line = (section[middle - core] + section[middle] + section[middle + core]) / 3;
                    dark[sample] = Math.min(section[middle - flank], section[middle + flank]) - line;
                    light[sample] = line - Math.max(section[middle - flank], section[middle + flank]);
                }
                most = Math.max(most, steady(darkLines ? dark : light));
                most = Math.max(most, 0.25 * steady(darkLines ? light : dark));
            }
            // Between cells of different shades, the step may be all there is to see.
            for (int sample = 0; sample < SAMPLES; sample++) {
                dark[sample] = sections[sample][middle - 1] - sections[sample][middle + 1];
                light[sample] = -dark[sample];
            }
            strengths[index] = Math.max(most, 0.25 * Math.max(steady(dark), steady(light)));
        }
        return strengths;
    }

    private float[][] sections(Point from, Point along, Point across, int reach) {
        Plane plane = picture.plane(across.length(), 26);
        float[][] sections = new float[SAMPLES][2 * reach + 1];
        for (int sample = 0; sample < SAMPLES; sample++) {
            Point middle = from.plus(along.times(0.11 + 0.75 * sample / (SAMPLES - 1)));
            for (int index = 0; index <= 2 * reach; index++) {
                double share = STEP * (index - reach);
                sections[sample][index] = plane.at(middle.x() + share * across.x(), middle.y() + share * across.y());
            }
        }
        return sections;
    }

    private static double steady(float[] contrasts) {
        double sum = 0;
        double squares = 0;
        for (float contrast : contrasts) {
            sum += contrast;
            squares += contrast * contrast;
        }
        double mean = sum / contrasts.length;
        double spread = Math.sqrt(Math.max(0, squares / contrasts.length - mean * mean));
        // More spread than noise has is print, which has a mean too.
        return mean - 0.65 * spread - 1.15 * Math.max(0, spread - NOISE);
    }
}
