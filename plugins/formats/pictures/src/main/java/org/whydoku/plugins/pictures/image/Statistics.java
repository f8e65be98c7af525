package org.whydoku.plugins.pictures.image;

import java.util.Arrays;

/** Measures that a few stray values do not disturb. */
public final class Statistics {
    private Statistics() {}

    public static double median(double[] values) {
        return quantile(values, 0.5);
    }

    /** Returns the value below which this share lies, or 0 if there are none. */
    public static double quantile(double[] values, double share) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted.length == 0 ? 0 : sorted[(int) Math.round(share * (sorted.length - 1))];
    }
}
