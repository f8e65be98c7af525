package org.whydoku.plugins.serating;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Purpose;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.api.service.Services;

/**
 * The Sudoku Explainer scale. It asks the host for nothing but the solution, so no other plugin can change a rating.
 *
 * <p>Options: {@code stop} is {@code pearl} or {@code diamond}, to give up as soon as ER would exceed EP or ED, and {@code
 * max} gives up above a rating; ER is then 20.0. {@code path=true} adds the fields of a {@link PathLog}.
 */
@Extension
public final class SeScale implements RatingScale {
    private @Nullable Rater rater;

    @Override
    public String id() {
        return Stage.PROFILE;
    }

    @Override
    public String description() {
        return "Sudoku Explainer's ER/EP/ED: the hardest step in all, up to the first placement, and the first step";
    }

    @Override
    public boolean serves(Purpose purpose) {
        return purpose == Purpose.RANGE;
    }

    @Override
    public Rating rate(Position position, Map<String, String> options, Services services) {
        if (position.geometry().hasConstraints()) {
            throw new IllegalArgumentException(
                    "the scale se does not rate puzzles with constraints; the scale score does");
        }
        if (rater == null || !rater.geometry().equals(position.geometry())) {
            rater = new Rater(position.geometry());
        }
        return rater.rate(position, new Tally(options), services);
    }
}
