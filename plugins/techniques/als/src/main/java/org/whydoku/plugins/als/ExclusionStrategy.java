package org.whydoku.plugins.als;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.toolkit.links.LinkGraph;

/** Tries each candidate against its {@link Exclusions}. */
abstract class ExclusionStrategy implements Strategy {

    /** Returns the smallest pattern that removes the candidate, if there is one. */
    abstract @Nullable Pattern patternAgainst(int target, Board board, Exclusions exclusions);

    @Override
    public final void find(Board board, Findings findings) {
        Exclusions exclusions = board.shared(Exclusions.class, Exclusions::new);
        LinkGraph graph = exclusions.restart();
        List<Pattern> found = new ArrayList<>();
        boolean withinBudget = graph.charge(findings);
        for (int cell = 0; withinBudget && cell < board.geometry().cellCount(); cell++) {
            int doubtful = board.candidates(cell) & ~board.witnessed(cell);
            for (; withinBudget && doubtful != 0; doubtful &= doubtful - 1) {
                Pattern pattern = patternAgainst(Candidate.of(cell, Digits.first(doubtful)), board, exclusions);
                if (pattern != null) {
                    found.add(pattern);
                }
                withinBudget = findings.spend(exclusions.takeWork());
            }
        }
        if (found.isEmpty()) {
            graph.foundNothing(findings);
        }
        Pattern.reportSmallestFirst(found, findings);
    }
}
