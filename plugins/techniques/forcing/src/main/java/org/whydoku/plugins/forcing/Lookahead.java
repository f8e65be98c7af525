package org.whydoku.plugins.forcing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Truth;
import org.whydoku.toolkit.net.Net;
import org.whydoku.toolkit.net.Prover;
import org.whydoku.toolkit.net.Refutation;

/**
 * Refutes a candidate with the help of lemmas. Whenever the forced moves run out it surveys the grid by trying every
 * candidate, refutes those that fail at once, and if none does, splits the truth whose cases reach furthest.
 */
final class Lookahead {
    private static final int UNTRIED = 0;

    private final Net net;
    private final Prover prover;
    private final Meter meter;

    /** For each candidate, how many others it removed in the latest survey. */
    private final int[] reach;

    Lookahead(Net net, Prover prover, Meter meter) {
        this.net = net;
        this.prover = prover;
        this.meter = meter;
        reach = new int[Candidate.limit(net.geometry())];
    }

    /**
     * Returns a refutation of fewer claims than the bound, or null if none was found within the depth and the budget.
     *
     * @param deep whether lemmas may have lemmas of their own
     */
    @Nullable
    Refutation refute(int candidate, int bound, boolean deep) {
        int mark = net.mark();
        boolean consistent = net.assume(candidate);
        Prover.Trial trial = prover.suppose(candidate, bound);
        while (consistent && !trial.isRefuted() && meter.allows()) {
            List<Refutation> lemmas = lemmas(bound, deep);
            if (lemmas.isEmpty()) {
                break;
            }
            trial.admit(lemmas);
            consistent =
                    net.exclude(lemmas.stream().mapToInt(Refutation::assumption).toArray());
        }
        net.undo(mark);
        return trial.close();
    }

    private List<Refutation> lemmas(int bound, boolean deep) {
        List<Refutation> lemmas = new ArrayList<>();
        for (int failure : survey()) {
            // The contradiction is still to come after the lemma.
            Refutation lemma = meter.allows() ? prover.refute(failure, bound - 1) : null;
            if (lemma != null) {
                lemmas.add(lemma);
            }
        }
        int split = deep && lemmas.isEmpty() && meter.allows() ? bestSplit() : Net.NONE;
        Refutation lemma = split == Net.NONE ? null : refute(split, bound, true);
        return lemma == null ? lemmas : List.of(lemma);
    }

    /** Fills in {@link #reach}, and returns the candidates that fail. */
    private List<Integer> survey() {
        Arrays.fill(reach, UNTRIED);
        List<Integer> failures = new ArrayList<>();
        for (int index = 0; index < net.truthCount() && Truth.isCell(net.truthAt(index)); index++) {
            int[] candidates = net.candidates(net.truthAt(index));
            for (int candidate : candidates) {
                if (candidates.length > 1 && reach[candidate] == UNTRIED && !survives(candidate)) {
                    failures.add(candidate);
                }
            }
        }
        return failures;
    }

    private boolean survives(int candidate) {
        int mark = net.mark();
        boolean consistent = net.assume(candidate);
        reach[candidate] = 1 + net.mark() - mark;
        // What a harmless candidate forces is harmless too, so it gets an estimate in place of a probe.
        for (int index = mark; consistent && index < net.mark(); index++) {
            int cell = Candidate.cell(net.removed(index));
            int left = net.members(Truth.ofCell(cell));
            int forced = Candidate.of(cell, Digits.first(left));
            if (Digits.count(left) == 1 && reach[forced] == UNTRIED) {
                reach[forced] = 1 + reach[candidate] / 2;
            }
        }
        net.undo(mark);
        return consistent;
    }

    /** Returns the easiest case of the truth whose cases promise the least work, or none if the grid is full. */
    private int bestSplit() {
        int best = Net.NONE;
        double leastWork = Double.MAX_VALUE;
        for (int index = 0; index < net.truthCount(); index++) {
            int[] cases = net.candidates(net.truthAt(index));
            if (cases.length > 1) {
                double work = 0;
                int easiest = cases[0];
                for (int candidate : cases) {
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
