package org.whydoku.app.command.rate;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Offer;

/** The rating scales that the plugins offer. */
final class Scales {
    private Scales() {}

    /** Starts an engine, after making sure that it has the scale. */
    static Engine engineWith(String scale, Context context) {
        List<String> scales = new ArrayList<>();
        for (Offer<RatingScale> offer : context.catalogue().offers(RatingScale.class)) {
            scales.add(offer.instance().id());
        }
        if (!scales.contains(scale)) {
            throw new UsageException("there is no rating scale '" + scale + "'; "
                    + (scales.isEmpty() ? "no plugin offers one" : "the scales are " + String.join(", ", scales))
                    + " (see `whydoku plugins list`)");
        }
        return context.newEngine();
    }
}
