package org.whydoku.app.web.view;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;
import org.whydoku.engine.diagnose.DiagnosisText;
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
        List<Named> clashingConstraints,
        List<Named> redundantConstraints,
        @Nullable Proposal completion,
        boolean complete) {

    /** A constraint, by its place in the puzzle's list. */
    public record Named(int index, String name, List<Integer> cells) {}

    /** Further givens that leave one solution. */
    public record Proposal(List<Repair> givens, String symmetry, boolean fewest) {}

    public static DiagnosisView of(Diagnosis diagnosis, Locale locale) {
        Geometry geometry = diagnosis.position().geometry();
        return new DiagnosisView(
                diagnosis.clueCount(),
                diagnosis.symmetry().id(),
                diagnosis.solutions(),
                diagnosis.reachedLimit(),
                diagnosis.differingCells().items(),
                diagnosis.clash().items(),
                diagnosis.redundantClues().items(),
                diagnosis.repairs().items(),
                named(diagnosis.clashingConstraints(), geometry, locale),
                named(diagnosis.redundantConstraints().items(), geometry, locale),
                diagnosis
                        .completion()
                        .map(found ->
                                new Proposal(found.givens(), found.symmetry().id(), found.fewest()))
                        .orElse(null),
                Stream.of(
                                diagnosis.differingCells(),
                                diagnosis.clash(),
                                diagnosis.redundantClues(),
                                diagnosis.redundantConstraints(),
                                diagnosis.repairs())
                        .allMatch(Listing::complete));
    }

    private static List<Named> named(List<Integer> indexes, Geometry geometry, Locale locale) {
        return indexes.stream()
                .map(index -> new Named(
                        index,
                        DiagnosisText.constraintName(geometry, index, locale),
                        Arrays.stream(geometry.constraints().get(index).clue().cells())
                                .boxed()
                                .toList()))
                .toList();
    }
}
