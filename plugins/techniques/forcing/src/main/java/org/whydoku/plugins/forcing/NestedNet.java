package org.whydoku.plugins.forcing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.net.Inference;
import org.whydoku.toolkit.net.Net;
import org.whydoku.toolkit.net.Refutation;
import org.whydoku.toolkit.net.Suspects;

/**
 * A forcing net in which, when the forced moves run out, further candidates are refuted by nets of their own.
 *
 * <p>One level of nesting is tried first. Failing that the depth is not limited, so every false candidate can be
 * refuted and only the budget stands in the way.
 */
@Extension(points = Strategy.class)
public final class NestedNet extends ForcingStrategy {
    private static final long BUDGET = 4_000_000_000L;
    /** Beyond 9x9, proofs soon grow past reading and a guess serves better. */
    private static final long LARGE_GRID_LIMIT = 40_000_000;

    private static final int SHALLOW_RIVALS = 40;
    private static final int DEEP_RIVALS = 6;
    /** Once there is a refutation, the search for a better one ends after this much work. */
    private static final long PATIENCE = 10_000_000;

    private record Prospect(int candidate, double promise) {}

    /** Called by the host. */
    public NestedNet() {
        super(Inference.LOCKED_CANDIDATES);
    }

    @Override
    public Technique technique() {
        return Technique.builder("forcing-nested", Level.EXTREME, 1200)
                .rank(100)
                .budget(BUDGET)
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Net net = net(board);
        Shortlist shortlist = new Shortlist(net);
        Meter meter = new Meter(net, findings, board.geometry().size() > 9 ? LARGE_GRID_LIMIT : BUDGET);
        search(board, net, meter, findings.wantsAll(), shortlist);
        if (findings.wantsAll()) {
            shortlist.preferNested();
        }
        report(net, findings, shortlist);
        if (findings.wantsAll() || shortlist.size() == 0) {
            meter.admitGivingUp();
        }
    }

    private static void search(Board board, Net net, Meter meter, boolean wantsAll, Shortlist shortlist) {
        Witnesses witnesses = new Witnesses(net, meter);
        Lookahead lookahead = new Lookahead(net, meter);
        List<Prospect> prospects = prospects(board, net);
        for (boolean deep : new boolean[] {false, true}) {
            long deadline = meter.spent() + PATIENCE;
            for (Prospect prospect : prospects) {
                boolean satisfied = shortlist.size() >= (deep ? DEEP_RIVALS : SHALLOW_RIVALS)
                        || (shortlist.size() > 0 && meter.spent() > deadline);
                if (!meter.allows() || (satisfied && (deep || !wantsAll))) {
                    return;
                }
                if (!witnesses.vouchFor(prospect.candidate())) {
                    Refutation refutation = lookahead.refute(prospect.candidate(), deep);
                    if (refutation != null) {
                        shortlist.add(refutation);
                    }
                }
            }
            if (shortlist.size() > 0) {
                return;
            }
        }
    }

    @Override
    String variant(String opening, Refutation refutation) {
        return refutation.depth() == 1 ? opening + "-direct" : opening;
    }

    /** A candidate that removes many others is soon refuted; among those, the ones whose loss helps come first. */
    private static List<Prospect> prospects(Board board, Net net) {
        List<Prospect> prospects = new ArrayList<>();
        for (int candidate : Suspects.all(board)) {
            double reach = net.assume(candidate) ? net.removedCount() : Integer.MAX_VALUE;
            net.undo(0);
            prospects.add(new Prospect(candidate, reach * Math.sqrt(Suspects.worth(net, candidate))));
        }
        prospects.sort(Comparator.comparingDouble(Prospect::promise).reversed());
        return prospects;
    }
}
