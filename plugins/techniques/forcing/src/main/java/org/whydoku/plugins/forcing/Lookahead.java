package org.whydoku.plugins.forcing;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.proof.Truth;
import org.whydoku.toolkit.net.Net;
import org.whydoku.toolkit.net.Refutation;
import org.whydoku.toolkit.net.Trimmer;

/**
 * Refutes a candidate with the help of lemmas. Whenever the forced moves run out it surveys the grid by trying every
 * candidate, removes those that fail at once, and if none does, splits the truth whose cases reach furthest.
 */
final class Lookahead {
    private static final int FAILS = -1;
    private static final int UNTRIED = 0;

    private final Net net;
    private final Meter meter;
    /** For each candidate, how many others it removed in the latest survey. */
    private final int[] reach;
    /** Truths with failed members, each packed below a rank. */
    private final long[] ranked;

    Lookahead(Net net, Meter meter) {
        this.net = net;
        this.meter = meter;
        reach = new int[Candidate.limit(net.geometry())];
        ranked = new long[net.truthCount()];
    }

    /**
     * Returns a refutation, or null if the candidate is in a solution, needs more depth, or the budget ran out.
     *
     * @param deep whether lemmas may have lemmas of their own
     */
    @Nullable
    Refutation refute(int candidate, boolean deep) {
        int mark = net.mark();
        boolean consistent = net.assume(candidate);
        while (consistent && meter.allows()) {
            if (survey()) {
                consistent = excludeFailures();
            } else {
                int split = deep ? bestSplit() : Net.NONE;
                Refutation lemma = split == Net.NONE ? null : refute(split, true);
                if (lemma == null) {
                    break;
                }
                consistent = net.exclude(split, lemma);
            }
        }
        if (consistent) {
            net.undo(mark);
            return null;
        }
        return Trimmer.trim(net, mark);
    }

    /** Fills in {@link #reach}, and returns whether any candidate fails. */
    private boolean survey() {
        Arrays.fill(reach, UNTRIED);
        boolean anyFails = false;
        for (int index = 0; index < net.truthCount() && Truth.isCell(net.truthAt(index)); index++) {
            int truth = net.truthAt(index);
            for (int rest = net.members(truth); rest != 0; rest &= rest - 1) {
                int candidate = net.first(truth, rest);
                if (reach[candidate] == UNTRIED && !net.isTrue(candidate)) {
                    anyFails |= !probe(candidate);
                }
            }
        }
        return anyFails;
    }

    private boolean probe(int candidate) {
        int mark = net.mark();
        int before = net.removedCount();
        boolean consistent = net.assume(candidate);
        reach[candidate] = consistent ? 1 + net.removedCount() - before : FAILS;
        // What a harmless candidate forces is harmless too, so it gets an estimate in place of a probe.
        for (int move = mark + 1; consistent && move < net.mark(); move++) {
            int forced = net.placedBy(move);
            if (forced != Net.NONE && reach[forced] == UNTRIED) {
                reach[forced] = 1 + reach[candidate] / 2;
            }
        }
        net.undo(mark);
        return consistent;
    }

    /**
     * Removes failed candidates, first from the truths that this settles. The others are removed only if no truth is
     * settled, since every removal is one more that the proof may come to rest on.
     */
    private boolean excludeFailures() {
        int count = 0;
        for (int index = 0; index < net.truthCount(); index++) {
            long rank = rank(net.truthAt(index));
            if (rank >= 0) {
                ranked[count++] = rank << Integer.SIZE | net.truthAt(index);
            }
        }
        net.addWork(net.truthCount() * 2L);
        Arrays.sort(ranked, 0, count);
        boolean settles = survivors(ranked[0]) <= 1;
        for (int index = 0; index < count && (!settles || survivors(ranked[index]) <= 1); index++) {
            int truth = (int) ranked[index];
            for (int rest = net.members(truth); rest != 0; rest &= rest - 1) {
                int candidate = net.first(truth, rest);
                if (reach[candidate] == FAILS && net.isLive(candidate) && !net.exclude(candidate, null)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Orders by fewest survivors, then by most reach for each lemma spent; negative if no member fails. */
    private long rank(int truth) {
        int failures = 0;
        int survivors = 0;
        int survivorsReach = 1;
        for (int rest = net.members(truth); rest != 0; rest &= rest - 1) {
            int memberReach = reach[net.first(truth, rest)];
            if (memberReach == FAILS) {
                failures++;
            } else {
                survivors++;
                survivorsReach += memberReach;
            }
        }
        return failures == 0 ? -1 : survivors << Short.SIZE | failures * 1024 / survivorsReach;
    }

    private static int survivors(long rankedTruth) {
        return (int) (rankedTruth >> (Integer.SIZE + Short.SIZE));
    }

    /** Returns the easiest case of the truth whose cases promise the least work, or none if the grid is full. */
    private int bestSplit() {
        int best = Net.NONE;
        double leastWork = Double.MAX_VALUE;
        for (int index = 0; index < net.truthCount(); index++) {
            int truth = net.truthAt(index);
            if (Integer.bitCount(net.members(truth)) > 1) {
                double work = 0;
                int easiest = net.first(truth, net.members(truth));
                for (int rest = net.members(truth); rest != 0; rest &= rest - 1) {
                    int candidate = net.first(truth, rest);
                    work += 1.0 / reach[candidate];
                    easiest = reach[candidate] > reach[easiest] ? candidate : easiest;
                }
                if (work < leastWork) {
                    leastWork = work;
                    best = easiest;
                }
            }
        }
        return best;
    }
}
