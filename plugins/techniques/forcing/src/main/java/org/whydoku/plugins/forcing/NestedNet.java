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
import org.whydoku.toolkit.net.Progress;
import org.whydoku.toolkit.net.Prover;
import org.whydoku.toolkit.net.Refutation;
import org.whydoku.toolkit.net.Shortener;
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

    private static final int DEEP_RIVALS = 6;
    private static final int SHORTENING_EFFORT = 1_000;

    /** Once there is a refutation that is easy to read, the search for a better one ends after this much work. */
    private static final long PATIENCE = 8_000_000;

    /** The same, while the best is still long. Beyond 9x9 they nearly all are, and waiting does not help. */
    private static final long PATIENCE_IF_LONG = 25_000_000;

    private record Prospect(int candidate, double worth, double promise) {}

    /** Called by the host. */
    public NestedNet() {
        super(Inference.PATTERNS);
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
        Net net = Net.of(board, Inference.PATTERNS);
        Prover prover = Prover.of(board, Inference.PATTERNS, List.of());
        boolean isLarge = board.geometry().size() > 9;
        Meter meter = new Meter(net, prover, findings, isLarge ? LARGE_GRID_LIMIT : BUDGET);
        Progress progress = new Progress(board, net);
        Shortlist shortlist = new Shortlist(progress, findings.wantsAll());
        Witnesses witnesses = new Witnesses(net, meter);
        Lookahead lookahead = new Lookahead(net, prover, meter);
        List<Prospect> prospects = prospects(board, net, progress);
        for (boolean deep : new boolean[] {false, true}) {
            long began = meter.spent();
            boolean exhaustive = findings.wantsAll() && !deep;
            for (Prospect prospect : shortlist.size() == 0 ? prospects : List.<Prospect>of()) {
                long patience = shortlist.isReadable() || isLarge ? PATIENCE : PATIENCE_IF_LONG;
                boolean satisfied = shortlist.size() > 0
                        && (meter.spent() - began > patience || (deep && shortlist.size() >= DEEP_RIVALS));
                if (!meter.allows() || (satisfied && !exhaustive)) {
                    break;
                }
                Refutation refutation = witnesses.vouchFor(prospect.candidate())
                        ? null
                        : lookahead.refute(prospect.candidate(), shortlist.bound(prospect.worth()), deep);
                if (refutation != null) {
                    shortlist.add(Shortener.shorten(prover, refutation, SHORTENING_EFFORT));
                }
            }
        }
        if (findings.wantsAll()) {
            shortlist.preferNested();
        }
        report(board, findings, shortlist);
        if (findings.wantsAll() || shortlist.size() == 0) {
            meter.admitGivingUp();
        }
    }

    @Override
    String variant(String opening, Refutation refutation) {
        return refutation.depth() == 1 ? opening + "-direct" : opening;
    }

    /** A candidate that removes many others is soon refuted; among those, the ones whose loss helps come first. */
    private static List<Prospect> prospects(Board board, Net net, Progress progress) {
        List<Prospect> prospects = new ArrayList<>();
        for (int candidate : Suspects.all(board)) {
            double reach = net.assume(candidate) ? net.mark() : Integer.MAX_VALUE;
            net.undo(0);
            double worth = progress.of(candidate);
            prospects.add(new Prospect(candidate, worth, reach * Math.sqrt(worth)));
        }
        prospects.sort(Comparator.comparingDouble(Prospect::promise).reversed());
        return prospects;
    }
}
