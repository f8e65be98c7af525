package org.whydoku.app.command.rate;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.search.Cancellation;

/** Makes the solver of each thread, once it is known that the scale is loaded. */
final class Solvers {
    private final Engine engine;

    Solvers(Context context, String scale) {
        List<String> scales = new ArrayList<>();
        for (Offer<RatingScale> offer : context.catalogue().offers(RatingScale.class)) {
            scales.add(offer.instance().id());
        }
        if (!scales.contains(scale)) {
            throw new UsageException("there is no rating scale '" + scale + "'; "
                    + (scales.isEmpty() ? "no plugin offers one" : "the scales are " + String.join(", ", scales))
                    + " (see `whydoku plugins list`)");
        }
        engine = new Engine(context.catalogue(), fault -> context.warn(fault.message()));
    }

    Solver create(Cancellation cancellation) {
        return engine.solver(engine.techniques().profile(Techniques.DEFAULT_PROFILE), cancellation);
    }
}
