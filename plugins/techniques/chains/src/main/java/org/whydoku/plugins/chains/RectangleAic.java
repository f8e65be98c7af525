package org.whydoku.plugins.chains;

import java.util.EnumSet;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.net.Move;

/** A chain through the guardians of a deadly rectangle, in its corners or outside them. */
@Extension(points = Strategy.class)
public final class RectangleAic extends PatternChainStrategy {
    /** Called by the host. */
    public RectangleAic() {
        super(EnumSet.of(Move.Kind.GUARDED), EnumSet.of(Move.Kind.FISH, Move.Kind.FINNED_FISH));
    }

    @Override
    public Technique technique() {
        return veryHard("rectangle-aic", 390, 210).assumesUniqueness().build();
    }
}
