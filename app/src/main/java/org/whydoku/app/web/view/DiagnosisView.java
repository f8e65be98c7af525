package org.whydoku.app.web.view;

import java.util.List;
import java.util.stream.Stream;
import org.whydoku.search.diagnose.Diagnosis;
import org.whydoku.search.diagnose.Listing;
import org.whydoku.search.diagnose.Repair;

/** What a setter asks of the clues. It is {@code complete} unless a search reached its limit of work. */
public record DiagnosisView(
        int clues,
        String symmetry,
        long solutions,
        boolean more,
        List<Integer> differing,
        List<Integer> clash,
        List<Integer> redundant,
        List<Repair> repairs,
        boolean complete) {

    public static DiagnosisView of(Diagnosis diagnosis) {
        return new DiagnosisView(
                diagnosis.clueCount(),
                diagnosis.symmetry().id(),
                diagnosis.solutions(),
                diagnosis.reachedLimit(),
                diagnosis.differingCells().items(),
                diagnosis.clash().items(),
                diagnosis.redundantClues().items(),
                diagnosis.repairs().items(),
                Stream.of(
                                diagnosis.differingCells(),
                                diagnosis.clash(),
                                diagnosis.redundantClues(),
                                diagnosis.repairs())
                        .allMatch(Listing::complete));
    }
}
