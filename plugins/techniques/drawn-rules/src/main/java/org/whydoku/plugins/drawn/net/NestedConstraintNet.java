package org.whydoku.plugins.drawn.net;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** A supposition that fails only once further suppositions within it have failed. */
@Extension
public final class NestedConstraintNet implements Strategy {
    private static final long BUDGET = 2_000_000_000;
    private static final int FIRST_ALLOWANCE = 4;
    private static final int LAST_ALLOWANCE = 1100;
    private static final int TARGETS = 12;
    private static final int ENOUGH = 3;

    @Override
    public Technique technique() {
        return Technique.builder("forcing-constraint-nested", Level.EXTREME, 1000)
                .rank(4)
                .budget(BUDGET)
                .forKinds("cage")
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Probes probes = Probes.of(board, findings);
        // The more a supposition rules out, the sooner it fails; and the more its loss does, the more it is worth.
        Map<Integer, Double> promise = new HashMap<>();
        probes.reach.forEach(
                (candidate, reach) -> promise.put(candidate, -reach * Math.sqrt(probes.progress(candidate))));
        List<Integer> targets = probes.reach.keySet().stream()
                .sorted(Comparator.comparing(promise::get))
                .limit(TARGETS)
                .toList();
        List<Refutation> found = new ArrayList<>();
        for (int allowance = FIRST_ALLOWANCE; found.isEmpty() && allowance <= LAST_ALLOWANCE; allowance *= 4) {
            for (int index = 0; index < targets.size() && found.size() < ENOUGH; index++) {
                new CaseSearch(probes.net, allowance, findings)
                        .refute(targets.get(index))
                        .ifPresent(found::add);
            }
        }
        probes.report(found, findings);
    }
}
