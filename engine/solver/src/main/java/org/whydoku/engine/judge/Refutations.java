package org.whydoku.engine.judge;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.primitive.IntList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.checker.Checker;

/** Asks the checker whether a proof refutes a position, once some of its candidates are gone or taken as true. */
final class Refutations {
    private Refutations() {}

    static Position without(Position position, IntList candidates) {
        Position.Builder builder = position.toBuilder();
        candidates.each(each -> builder.restrict(Candidate.cell(each), ~Digits.of(Candidate.digit(each))));
        return builder.build();
    }

    static Position with(Position position, int... candidates) {
        Position.Builder builder = position.toBuilder();
        Arrays.stream(candidates).forEach(each -> builder.place(Candidate.cell(each), Candidate.digit(each)));
        return builder.build();
    }

    static boolean refutes(Proof proof, Position position) {
        return Checker.of(position, () -> false)
                .checkContradiction(List.of(Claim.contradiction(proof)))
                .isValid();
    }

    /** Returns a proof for each diagram of a constraint that has all of these cells. */
    static Stream<Proof> rulesOver(IntList cells, Geometry geometry) {
        return IntStream.range(0, geometry.diagramCount())
                .filter(diagram ->
                        Candidates.of(geometry.diagram(diagram).cells()).containsAll(cells))
                .mapToObj(Proof::rule);
    }

    /** Returns the proof that one constraint over these cells cannot be met in the position. */
    static Optional<Proof> byRule(IntList cells, Position position) {
        return rulesOver(cells, position.geometry())
                .filter(rule -> refutes(rule, position))
                .findFirst();
    }
}
