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
    /** The most moves in a step that refutes several candidates. */
    private static final int LONGEST_THOUGHT = 80;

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
        List<Refutation> waiting = new ArrayList<>(chosen);
        waiting.sort(Comparator.comparing(efforts::get));
        for (boolean goOn = true; goOn && !waiting.isEmpty(); ) {
            List<Refutation> thought = takeThought(waiting);
            StepBuilder step = findings.step().complexity(efforts.getOrDefault(thought.get(0), 0));
            thought.sort(Comparator.comparingInt(refutation -> refutation.candidate));
            for (Refutation refutation : thought) {
                step.eliminate(Candidate.cell(refutation.candidate), Candidate.digit(refutation.candidate))
                        .claim(refutation.toClaim());
            }
            goOn = step.variant(thought.size() == 1 ? "" : "several").report();
        }
    }

    /** Takes out the first refutation, and those that a player would see with it. */
    private static List<Refutation> takeThought(List<Refutation> waiting) {
        List<Refutation> thought = new ArrayList<>(List.of(waiting.remove(0)));
        int length = thought.get(0).length;
        for (Refutation other : waiting) {
            if (thought.get(0).goesWith(other) && length + other.length <= LONGEST_THOUGHT) {
                thought.add(other);
                length += other.length;
            }
        }
        waiting.removeAll(thought);
        return thought;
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
