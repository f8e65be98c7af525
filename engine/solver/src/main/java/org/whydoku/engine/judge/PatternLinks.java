package org.whydoku.engine.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.eclipse.collections.api.list.primitive.IntList;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.checker.Checker;

/** Proves the links that rest on a whole pattern: a deadly one, a fish, or a naked or hidden set. */
final class PatternLinks {
    private final Position position;
    private final Candidates candidates;
    private final BooleanSupplier hasOneSolution;

    PatternLinks(Position position, Candidates candidates, BooleanSupplier hasOneSolution) {
        this.position = position;
        this.candidates = candidates;
        this.hasOneSolution = hasOneSolution;
    }

    boolean mayAssumeUniqueness() {
        return !position.geometry().hasConstraints() && hasOneSolution.getAsBoolean();
    }

    /** Returns the proof from a link's basis that not all of these candidates are false. */
    Optional<Proof> oneOf(IntList sides, Reasoning.Basis basis) {
        return firstRefuting(
                basis instanceof Reasoning.Deadly deadly
                        ? swaps(deadly.cells())
                        : List.of(((Reasoning.Cited) basis).proof()),
                sides);
    }

    /** Returns the same from the pattern that one of the link's nodes is, if it is one. */
    Optional<Proof> oneOf(IntList sides, Reasoning.Node node) {
        return firstRefuting(patternsOf(node), sides);
    }

    /** Returns the proof that a pattern rules out all of its victims, once its spoilers are false. */
    Optional<Proof> rulingOut(IntList victims, Reasoning.Node node, IntList spoilers) {
        Checker checker = Checker.of(Refutations.without(position, spoilers), () -> false);
        return patternsOf(node).stream()
                .filter(proof -> checker.check(
                                new int[0], victims.toArray(), List.of(Claim.fails(victims.toArray(), proof)))
                        .isValid())
                .findFirst();
    }

    private Optional<Proof> firstRefuting(List<Proof> proofs, IntList sides) {
        Checker checker = Checker.of(Refutations.without(position, sides), this::mayAssumeUniqueness);
        return proofs.stream()
                .filter(proof -> checker.checkContradiction(List.of(Claim.contradiction(proof)))
                        .isValid())
                .findFirst();
    }

    /** As many digits as cells may be a naked set, or a hidden one in any house that holds them. */
    private List<Proof> patternsOf(Reasoning.Node node) {
        if (node.base().notEmpty()) {
            return List.of(Proof.cases(node.base().toArray()));
        }
        IntList all = node.parts().stream().reduce(Candidates.of(), Candidates::union);
        IntList cells = Candidates.cellsOf(all);
        List<Proof> proofs = new ArrayList<>();
        if (node.parts().size() > 1 && node.parts().size() == cells.size()) {
            proofs.add(Proof.cases(
                    Arrays.stream(cells.toArray()).map(Truth::ofCell).toArray()));
            candidates
                    .housesHolding(cells)
                    .each(house -> proofs.add(Proof.cases(placesOf(Candidates.digitsOf(all), house))));
        }
        return proofs;
    }

    /** The guardians are the cells' other candidates, or else the other places of their pair in houses of one kind. */
    private List<Proof> swaps(IntList cells) {
        List<Proof> proofs = new ArrayList<>(List.of(Proof.swap(cells.toArray(), new int[0])));
        int[] common = Digits.toArray(Arrays.stream(cells.toArray())
                .filter(cell -> position.value(cell) == 0)
                .map(position::candidates)
                .reduce(Digits.all(position.geometry().size()), (some, more) -> some & more));
        for (int kind = 0; kind < (position.geometry().block(0) < 0 ? 2 : 3); kind++) {
            int[] houses = housesOf(cells, kind);
            for (int first = 0; first < common.length; first++) {
                for (int second = 0; second < first; second++) {
                    int pair = Digits.of(common[first]) | Digits.of(common[second]);
                    proofs.add(Proof.swap(
                            cells.toArray(),
                            Arrays.stream(houses)
                                    .flatMap(house -> Arrays.stream(placesOf(pair, house)))
                                    .toArray()));
                }
            }
        }
        return proofs;
    }

    /** The kinds are rows, columns and blocks, in the order of the geometry's houses. */
    private int[] housesOf(IntList cells, int kind) {
        int size = position.geometry().size();
        return IntStream.range(kind * size, (kind + 1) * size)
                .filter(house -> cells.anySatisfy(cell -> position.geometry().indexIn(house, cell) >= 0))
                .toArray();
    }

    private static int[] placesOf(int digits, int house) {
        return Arrays.stream(Digits.toArray(digits))
                .map(digit -> Truth.ofHouse(house, digit))
                .toArray();
    }
}
