package org.whydoku.api.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a form is filled and then stroked. Lines have round ends and joins. Text is only filled.
 *
 * @param dashes the lengths of dashes and gaps by turns; none for a solid line
 * @param opacity from 0 to 1
 */
public record Paint(@Nullable Ink fill, @Nullable Ink stroke, double width, List<Double> dashes, double opacity) {
    /** Keeps a copy of the dashes. */
    public Paint {
        dashes = List.copyOf(dashes);
    }

    /** Returns a paint that only fills. */
    public static Paint filled(Ink ink) {
        return new Paint(ink, null, 0, List.of(), 1);
    }

    /** Returns a paint that only strokes. */
    public static Paint stroked(Ink ink, double width) {
        return new Paint(null, ink, width, List.of(), 1);
    }

    /** Returns a copy that also strokes. */
    public Paint edged(Ink ink, double edge) {
        return new Paint(fill, ink, edge, dashes, opacity);
    }

    /** Returns a copy with dashes. */
    public Paint dashed(List<Double> pattern) {
        return new Paint(fill, stroke, width, pattern, opacity);
    }

    /** Returns a copy that keeps this share of its opacity. */
    public Paint faded(double share) {
        return new Paint(fill, stroke, width, dashes, opacity * share);
    }
}
