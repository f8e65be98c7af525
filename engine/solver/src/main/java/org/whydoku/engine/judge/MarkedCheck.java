package org.whydoku.engine.judge;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.engine.solve.StepSurvey;
import org.whydoku.engine.trace.OwnStep;
import org.whydoku.search.Cancellation;

/** Finds what follows from marked cells that no technique knows as a pattern, by trying every way to fill them. */
final class MarkedCheck {
    /** More cells would be a search, not a pattern. */
    static final int MOST_CELLS = 16;

    private MarkedCheck() {}

    /** The cells must be filled, and a digit whose places in a house are all among them must go in one of them. Their constraints must be met. */
    static void follow(Reasoning.Marked marked, StepSurvey survey, Proved proved, Cancellation cancellation) {
        Candidates candidates = new Candidates(survey.board());
        IntList inside = candidates.inCells(marked.cells());
        IntArrayList truths = new IntArrayList();
        inside.select(candidate -> marked.digits() == 0 || Digits.has(marked.digits(), Candidate.digit(candidate)))
                .each(candidate -> truths.addAll(candidates.truthsOf(candidate)));
        IntList enclosed = truths.distinct().select(truth -> inside.containsAll(candidates.members(truth)));
        if (marked.cells().size() > MOST_CELLS || enclosed.size() > Proof.MAX_CASE_TRUTHS) {
            return;
        }
        Geometry geometry = candidates.geometry();
        int[] rules = IntStream.range(0, geometry.diagramCount())
                .filter(diagram ->
                        marked.cells().containsAny(geometry.diagram(diagram).cells()))
                .toArray();
        Proof proof = Proof.cases(enclosed.toArray(), rules, List.of());
        IntList none = Candidates.of();
        for (int candidate : inside.toArray()) {
            cancellation.check();
            if (survey.accepts(
                    OwnStep.of(Candidates.of(candidate), none, List.of(Claim.holds(candidate, proof)), List.of()))) {
                proved.place(candidate, proof);
            }
        }
        IntList victims = candidates.all().select(victim -> {
            cancellation.check();
            return (inside.contains(victim) || inside.anySatisfy(candidate -> candidates.conflict(victim, candidate)))
                    && survey.accepts(
                            OwnStep.of(none, Candidates.of(victim), List.of(Claim.fails(victim, proof)), List.of()));
        });
        proved.eliminate(victims, Claim.fails(victims.toArray(), proof));
    }
}
