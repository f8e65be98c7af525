package org.whydoku.plugins.drawn.net;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Findings;

/** Refutes a supposition by lemmas, choosing each by looking ahead, within an allowance of rounds of looking. */
final class CaseSearch {
    private static final int DEEPEST = 12;
    private static final int LOOKED_AT = 24;
    /** Well within what the checker takes for one step. */
    private static final int LONGEST = 6000;

    private final Net net;
    private final Findings findings;
    private final int[] truths;
    private int allowance;
    private long charged;

    CaseSearch(Net net, int allowance, Findings findings) {
        this.net = net;
        this.allowance = allowance;
        this.findings = findings;
        charged = net.work;
        int size = net.geometry.size();
        truths = IntStream.concat(
                        IntStream.range(0, net.live.length).map(Truth::ofCell),
                        IntStream.range(0, net.geometry.houseCount() * size)
                                .map(index -> Truth.ofHouse(index / size, index % size + 1)))
                .toArray();
    }

    Optional<Refutation> refute(int candidate) {
        return Optional.ofNullable(refute(candidate, 0));
    }

    private @Nullable Refutation refute(int candidate, int depth) {
        int start = net.moves.size();
        boolean possible = net.suppose(candidate);
        while (possible && depth < DEEPEST && allowance-- > 0 && charge()) {
            Choice choice = lookAhead();
            possible = choice.isPossible();
            if (possible && choice.candidate() != 0) {
                Refutation lemma = refute(choice.candidate(), depth + 1);
                if (lemma == null) {
                    break;
                }
                possible = net.deny(choice.candidate(), lemma);
            }
        }
        Refutation refutation = possible ? null : Trimmer.refute(net, start);
        net.rewind(start);
        return refutation == null || refutation.length > LONGEST ? null : refutation;
    }

    /** The candidate to suppose next; 0 if looking ahead has itself ruled some out, and is to be done again. */
    private record Choice(boolean isPossible, int candidate) {}

    private Choice lookAhead() {
        int[] narrowest = Arrays.stream(truths)
                .filter(truth -> net.count(truth) > 1)
                .boxed()
                .sorted(Comparator.comparingInt(net::count))
                .limit(LOOKED_AT)
                .mapToInt(Integer::intValue)
                .toArray();
        Map<Integer, Integer> reaches = new HashMap<>();
        boolean narrowed = false;
        double bestSpread = Double.MAX_VALUE;
        int best = 0;
        for (int truth : narrowest) {
            double spread = 0;
            int strongest = 0;
            for (int member : net.members(truth)) {
                if (net.isLive(member) && !reaches.containsKey(member)) {
                    Refutation lemma = probe(member, reaches);
                    narrowed |= lemma != null;
                    if (lemma != null && !net.deny(member, lemma)) {
                        return new Choice(false, 0);
                    }
                }
                // An estimate of the search that is left in this case.
                spread += Math.exp(-reaches.getOrDefault(member, 0) / 25.0);
                strongest = reaches.getOrDefault(member, 0) >= reaches.getOrDefault(strongest, 0) ? member : strongest;
            }
            if (spread < bestSpread) {
                bestSpread = spread;
                best = strongest;
            }
        }
        allowance = narrowest.length == 0 ? 0 : allowance;
        return new Choice(true, narrowed ? 0 : best);
    }

    private @Nullable Refutation probe(int candidate, Map<Integer, Integer> reaches) {
        int start = net.moves.size();
        int before = net.trailSize;
        Refutation lemma = net.suppose(candidate) ? null : Trimmer.refute(net, start);
        reaches.put(candidate, net.trailSize - before);
        net.rewind(start);
        return lemma;
    }

    private boolean charge() {
        long owed = net.work - charged;
        charged = net.work;
        return findings.spend(owed);
    }
}
