package org.whydoku.engine.generate;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A range of ratings, both ends included. */
public record RatingBand(double lowest, double highest) {
    // Ratings are tenths, which a double holds only nearly.
    private static final double TOLERANCE = 1e-6;

    public RatingBand {
        if (lowest > highest) {
            throw new IllegalArgumentException("the rating " + lowest + "-" + highest + " must start at its lower end");
        }
    }

    /** Reads "7.0-8.5", or "7.2" for one rating alone. */
    public static RatingBand parse(String text) {
        Matcher band = Pattern.compile("(\\d{1,3}(?:\\.\\d+)?)(?:-(\\d{1,3}(?:\\.\\d+)?))?")
                .matcher(text);
        if (!band.matches()) {
            throw new IllegalArgumentException("a rating is a range such as 7.0-8.5, not '" + text + "'");
        }
        double lowest = Double.parseDouble(band.group(1));
        return new RatingBand(lowest, band.group(2) == null ? lowest : Double.parseDouble(band.group(2)));
    }

    public boolean has(double rating) {
        return judge(rating).gap() == 0;
    }

    Judgement judge(double rating) {
        if (rating < lowest - TOLERANCE) {
            return new Judgement(Verdict.BELOW_RATING, (int) Math.ceil(10 * (lowest - TOLERANCE - rating)));
        }
        return rating > highest + TOLERANCE
                ? new Judgement(Verdict.ABOVE_RATING, (int) Math.ceil(10 * (rating - highest - TOLERANCE)))
                : Judgement.KEPT;
    }
}
