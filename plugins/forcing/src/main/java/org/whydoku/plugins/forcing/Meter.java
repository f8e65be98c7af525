package org.whydoku.plugins.forcing;

import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.net.Net;

/** Charges the work of a net to a technique's budget, and keeps the total. */
final class Meter {
    private final Net net;
    private final Findings findings;
    private final int toll;
    private long spent;
    private boolean exhausted;

    /** Charges each unit of work {@code toll} times. */
    Meter(Net net, Findings findings, int toll) {
        this.net = net;
        this.findings = findings;
        this.toll = toll;
    }

    /** Charges the work done since the last call, and returns whether the search may go on. */
    boolean allows() {
        long work = net.takeWork();
        spent += work;
        exhausted = exhausted || !findings.spend(work * toll);
        return !exhausted;
    }

    long spent() {
        return spent;
    }
}
