package org.whydoku.plugins.forcing;

import org.whydoku.api.grid.Candidate;
import org.whydoku.toolkit.net.Net;

/**
 * Finds solutions by a short plain search. Where a puzzle has several, the board knows only some, and this spares the
 * far dearer attempt to refute a candidate of another.
 */
final class Witnesses {
    private static final int MOST_CHOICES = 400;

    private final Net net;
    private final Meter meter;
    private final boolean[] inSolution;
    private int choicesLeft;

    Witnesses(Net net, Meter meter) {
        this.net = net;
        this.meter = meter;
        inSolution = new boolean[Candidate.limit(net.geometry())];
    }

    /** Returns true if the candidate is in a solution, and false if it is not or none was found in time. */
    boolean vouchFor(int candidate) {
        choicesLeft = MOST_CHOICES;
        return inSolution[candidate] || completes(candidate);
    }

    private boolean completes(int candidate) {
        int mark = net.mark();
        boolean solved = choicesLeft-- > 0 && meter.allows() && net.assume(candidate) && completes();
        net.undo(mark);
        return solved;
    }

    private boolean completes() {
        int truth = narrowestChoice();
        if (truth == Net.NONE) {
            for (int index = 0; index < net.truthCount(); index++) {
                inSolution[net.candidates(net.truthAt(index))[0]] = true;
            }
            return true;
        }
        for (int candidate : net.candidates(truth)) {
            if (completes(candidate)) {
                return true;
            }
        }
        return false;
    }

    private int narrowestChoice() {
        int narrowest = Net.NONE;
        int fewest = Integer.MAX_VALUE;
        int index = 0;
        for (; index < net.truthCount() && fewest > 2; index++) {
            int count = Integer.bitCount(net.members(net.truthAt(index)));
            if (count > 1 && count < fewest) {
                fewest = count;
                narrowest = net.truthAt(index);
            }
        }
        net.addWork(index / 4);
        return narrowest;
    }
}
