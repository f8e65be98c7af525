package org.whydoku.plugins.forcing;

import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.net.Net;
import org.whydoku.toolkit.net.Prover;

/** Charges the work of a net and a prover to a technique's budget, and stops the search at a limit of its own. */
final class Meter {
    private final Net net;
    private final Prover prover;
    private final Findings findings;
    private final long limit;
    private long spent;
    private boolean exhausted;

    Meter(Net net, Prover prover, Findings findings, long limit) {
        this.net = net;
        this.prover = prover;
        this.findings = findings;
        this.limit = limit;
    }

    /** Charges the work done since the last call, and returns whether the search may go on. */
    boolean allows() {
        long work = net.takeWork() + prover.takeWork();
        spent += work;
        exhausted = !findings.spend(work) || spent > limit;
        return !exhausted;
    }

    long spent() {
        return spent;
    }

    /** If the limit stopped the search, uses up the budget: that is how the host learns that it gave up. */
    void admitGivingUp() {
        boolean left = exhausted;
        while (left) {
            left = findings.spend(Math.max(limit, Integer.MAX_VALUE));
        }
    }
}
