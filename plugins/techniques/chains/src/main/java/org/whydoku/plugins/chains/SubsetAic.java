package org.whydoku.plugins.chains;

import java.util.EnumSet;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.net.Move;

/** A chain through almost hidden sets, and through naked sets that take several digits from a cell at once. */
@Extension(points = Strategy.class)
public final class SubsetAic extends PatternChainStrategy {
    /** Called by the host. */
    public SubsetAic() {
        super(EnumSet.of(Move.Kind.HIDDEN_SET, Move.Kind.NAKED_SET), Set.of());
    }

    @Override
    public Technique technique() {
        return veryHard("subset-aic", 370, 190).build();
    }
}
