package org.whydoku.app.web.view;

import java.util.Map;
import org.whydoku.api.rating.Rating;

/** A puzzle's difficulty on one scale. */
public record RatingView(
        String scale, double value, String text, Map<String, Object> fields, Map<String, Integer> uses) {
    public static RatingView of(String scale, Rating rating) {
        return new RatingView(scale, rating.value(), rating.text(), rating.fields(), rating.uses());
    }
}
