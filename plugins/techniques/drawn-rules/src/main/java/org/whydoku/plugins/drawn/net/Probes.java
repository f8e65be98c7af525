package org.whydoku.plugins.drawn.net;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.plugins.drawn.rules.Rules;
import org.whydoku.plugins.drawn.rules.Totals;
import org.whydoku.toolkit.Bits;

/** What comes of supposing each candidate of a board, which the chain and the nets share. */
final class Probes {
    /** Each probe is a whole propagation, so the search for better steps ends after this many. */
    private static final int ENOUGH = 150;

    final Net net;
    final List<Refutation> refutations = new ArrayList<>();
    /** For each candidate that was supposed and not refuted, how many others that ruled out. */
    final Map<Integer, Integer> reach = new LinkedHashMap<>();

    private final long work;

    private Probes(Rules rules, Findings findings) {
        net = new Net(rules, Totals.of(rules).all());
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, rules.live.length).boxed().toList());
        cells.sort(Comparator.comparingInt(cell -> Digits.count(rules.live[cell])));
        long charged = 0;
        for (int cell : cells) {
            for (int digit : Bits.digits(rules.board.candidates(cell) & ~rules.board.witnessed(cell))) {
                if (refutations.size() < ENOUGH && findings.spend(net.work - charged)) {
                    charged = net.work;
                    probe(Candidate.of(cell, digit));
                }
            }
        }
        work = charged;
    }

    /** Each technique is charged the same, whichever of them asked first. */
    static Probes of(Board board, Findings findings) {
        Latest latest = board.shared(Latest.class, unused -> new Latest());
        Probes probes = latest.revision == board.revision() ? latest.probes : null;
        if (probes == null) {
            probes = new Probes(Rules.of(board), findings);
            latest.probes = probes;
            latest.revision = board.revision();
        } else {
            findings.spend(probes.work);
        }
        return probes;
    }

    /** Reports refutations, those first that achieve most for their length. */
    void report(List<Refutation> chosen, Findings findings) {
        Map<Refutation, Integer> efforts = new HashMap<>();
        for (Refutation refutation : chosen) {
            efforts.put(refutation, (int) (100 * (refutation.length + 2) / Math.sqrt(progress(refutation.candidate))));
        }
        for (Refutation refutation :
                chosen.stream().sorted(Comparator.comparing(efforts::get)).toList()) {
            int cell = Candidate.cell(refutation.candidate);
            int digit = Candidate.digit(refutation.candidate);
            StepBuilder step = findings.step().eliminate(cell, digit).claim(refutation.toClaim());
            if (!step.complexity(efforts.getOrDefault(refutation, 0)).report()) {
                return;
            }
        }
    }

    /** Returns how many candidates go with this one. */
    int progress(int candidate) {
        net.deny(candidate, null);
        int removed = net.trailSize;
        net.rewind(0);
        return removed;
    }

    private void probe(int candidate) {
        if (net.suppose(candidate)) {
            reach.put(candidate, net.trailSize);
        } else {
            refutations.add(Trimmer.refute(net, 0));
        }
        net.rewind(0);
    }

    private static final class Latest {
        @Nullable
        Probes probes;

        long revision;
    }
}
