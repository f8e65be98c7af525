package org.whydoku.plugins.chains;

import java.util.EnumSet;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.net.Move;

/** A chain through an almost fish: either one of its fins is true, or the fish is. */
@Extension(points = Strategy.class)
public final class FishAic extends PatternChainStrategy {
    /** Called by the host. */
    public FishAic() {
        super(EnumSet.of(Move.Kind.FISH, Move.Kind.FINNED_FISH), Set.of());
    }

    @Override
    public Technique technique() {
        return veryHard("fish-aic", 380, 200).build();
    }
}
