package org.whydoku.app.command.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Total;
import org.whydoku.app.host.Host;
import org.whydoku.checker.Checker;
import org.whydoku.engine.Engine;
import org.whydoku.engine.trace.Step;
import org.whydoku.home.Installation;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import org.whydoku.testkit.RandomClues;
import org.whydoku.testkit.SamplePositions;

/** Mutates the bundled techniques' real proofs. Search, which knows no proofs, says whether a conclusion follows. */
class ProofMutationIT {
    private static final int[] NONE = {};

    private final Random random = new Random(9);
    private final Counter counter = new Counter(new Cancellation());
    private final Map<String, Integer> falseMutantsByForm = new TreeMap<>();

    @Test
    void aMutantIsRejectedWheneverItsConclusionNoLongerFollows(@TempDir Path noPlugins) {
        try (Host host = Host.load(Installation.locate().plugins(), noPlugins, Set.of(), warning -> {})) {
            Engine engine = new Engine(host.catalogue(), fault -> {
                throw new AssertionError(fault.message());
            });
            SamplePositions samples = new SamplePositions(4);
            for (int round = 0; round < 24; round++) {
                Position puzzle = samples.hardPuzzle(Geometry.classic());
                Position position = round % 2 == 0 ? puzzle : samples.loosened(puzzle);
                for (Step step : engine.solver().explain(position, false).steps()) {
                    if (!step.isSingle() || random.nextInt(10) == 0) {
                        mutate(step, position, round % 2 == 0);
                    }
                    position = after(step, position);
                }
            }
            mutateUnderConstraints(engine, samples);
        }

        assertThat(falseMutantsByForm)
                .containsKeys(Proof.COVER, Proof.CASES, Proof.CHAIN, Proof.SWAP, Proof.RULE, Proof.SUM);
        assertThat(falseMutantsByForm.values()).as("%s", falseMutantsByForm).allMatch(count -> count > 100);
    }

    private void mutateUnderConstraints(Engine engine, SamplePositions samples) {
        List<ConstraintKind> kinds = engine.catalogue().kinds().all().stream()
                .filter(kind -> List.of("cage", "arrow").contains(kind.id()))
                .toList();
        for (int round = 0; round < 12; round++) {
            Position position = samples.puzzle(new RandomClues(round)
                    .constrained(Geometry.of(6), round % 2 == 0 ? kinds : kinds.subList(1, 2), 9));
            for (Step step : engine.solver().explain(position, false).steps()) {
                if (!step.isSingle()
                        && (random.nextInt(4) == 0
                                || step.claims().get(0).proof().form().equals(Proof.SUM))) {
                    mutate(step, position, false);
                }
                position = after(step, position);
            }
        }
    }

    private void mutate(Step step, Position position, boolean proper) {
        int[] placements = step.placements().toArray();
        int[] eliminations = step.eliminations().toArray();
        Position bare = keepingOnlyWhatIsNeeded(step, position, proper);
        int cells = position.geometry().cellCount();
        int[] open = IntStream.range(0, cells * 9)
                .map(index -> Candidate.of(index / 9, 1 + index % 9))
                .filter(candidate -> isOpen(position, candidate))
                .toArray();
        for (int attempt = 0; attempt < 30; attempt++) {
            int target = open[random.nextInt(open.length)];
            Proof proof = step.claims().get(0).proof();
            // The target is moved, or a part of the proof is dropped as well, or a premise is.
            judge(position, proper, NONE, new int[] {target}, List.of(Claim.fails(target, proof)));
            judge(position, proper, new int[] {target}, NONE, List.of(Claim.holds(target, shortened(proof))));
            judge(reopened(bare, random.nextInt(cells)), proper, placements, eliminations, step.claims());
        }
    }

    /** Reopens every cell that the proof does not need, so that the conclusion hangs on its premises alone. */
    private Position keepingOnlyWhatIsNeeded(Step step, Position position, boolean proper) {
        Position bare = position;
        for (int cell = 0; cell < position.geometry().cellCount() && !step.assumesUniqueness(); cell++) {
            Position wider = reopened(bare, cell);
            boolean valid = Checker.of(wider, () -> proper)
                    .check(step.placements().toArray(), step.eliminations().toArray(), step.claims())
                    .isValid();
            bare = valid ? wider : bare;
        }
        return bare;
    }

    private void judge(Position position, boolean proper, int[] placements, int[] eliminations, List<Claim> claims) {
        // The checker refuses a conclusion about any other candidate without reading the proof.
        assertThat(IntStream.concat(IntStream.of(placements), IntStream.of(eliminations)))
                .allMatch(candidate -> isOpen(position, candidate));
        boolean follows = IntStream.of(placements).noneMatch(each -> solvable(position, each, false))
                && IntStream.of(eliminations).noneMatch(each -> solvable(position, each, true));
        if (!follows) {
            falseMutantsByForm.merge(claims.get(0).proof().form(), 1, Integer::sum);
            Checker checker = Checker.of(position, () -> proper && counter.count(position.puzzle(), 2) == 1);
            assertThat(checker.check(placements, eliminations, claims).isValid())
                    .as("a mutant in %s", position)
                    .isFalse();
        }
    }

    private static boolean isOpen(Position position, int candidate) {
        int cell = Candidate.cell(candidate);
        return position.value(cell) == 0 && Digits.has(position.candidates(cell), Candidate.digit(candidate));
    }

    private boolean solvable(Position position, int candidate, boolean with) {
        int[] candidates = Counter.candidatesOf(position);
        int digit = Digits.of(Candidate.digit(candidate));
        candidates[Candidate.cell(candidate)] &= with ? digit : ~digit;
        return counter.count(position.geometry(), candidates, 1, Long.MAX_VALUE) > 0;
    }

    private Proof shortened(Proof proof) {
        if (proof.form().equals(Proof.CHAIN)) {
            List<Claim> claims = new ArrayList<>(proof.claims());
            claims.remove(random.nextInt(claims.size()));
            return Proof.chain(claims);
        }
        return switch (proof.form()) {
            case Proof.COVER -> Proof.cover(proof.truths(), withoutOne(proof.links()));
            case Proof.CASES -> Proof.cases(withoutOne(proof.truths()), withoutOne(proof.diagrams()), proof.totals());
            case Proof.RULE -> Proof.rule(Math.max(0, proof.diagrams()[0] - random.nextInt(2)));
            case Proof.SUM -> Proof.sum(withAnotherFactor(proof.totals().get(0)));
            default -> Proof.swap(withoutOne(proof.cells()), proof.truths());
        };
    }

    private Total withAnotherFactor(Total total) {
        int[] factors = total.diagramFactors();
        factors[random.nextInt(factors.length)] += random.nextInt(3) - 1;
        return Total.of(total.houses(), total.houseFactors(), total.diagrams(), factors);
    }

    private int[] withoutOne(int[] items) {
        int dropped = random.nextInt(items.length + 1);
        return IntStream.range(0, items.length)
                .filter(index -> index != dropped)
                .map(index -> items[index])
                .toArray();
    }

    /** Empties a cell and gives it back its candidates; all others keep theirs. */
    private static Position reopened(Position position, int opened) {
        Position.Builder builder = Position.builder(position.geometry());
        for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
            if (cell != opened && position.given(cell) != 0) {
                builder.given(cell, position.given(cell));
            } else if (cell != opened && position.value(cell) != 0) {
                builder.place(cell, position.value(cell));
            } else if (cell != opened && position.candidates(cell) != position.basicCandidates(cell)) {
                builder.restrict(cell, position.candidates(cell));
            }
        }
        return builder.build();
    }

    private static Position after(Step step, Position position) {
        Position.Builder builder = position.toBuilder();
        step.eliminations().each(each -> builder.restrict(Candidate.cell(each), ~Digits.of(Candidate.digit(each))));
        step.placements().each(each -> builder.place(Candidate.cell(each), Candidate.digit(each)));
        return builder.build();
    }
}
