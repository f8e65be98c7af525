package org.whydoku.toolkit.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Rules;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.checker.Checker;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.testkit.SamplePositions;

class NetTest {
    private static final List<TrailBoard> BOARDS = boards();

    @ParameterizedTest
    @EnumSource
    void aRefutationIsValidAndNeedsEachOfItsMoves(Inference inference) {
        forEachRefutation(inference, (board, refutation) -> {
            assertThat(proves(board, refutation.claim(), refutation.assumption()))
                    .isTrue();
            for (int move = 0; move < refutation.moves().size(); move++) {
                List<Claim> fewer = new ArrayList<>(refutation.claim().proof().claims());
                fewer.remove(move);
                Claim mutant = Claim.fails(refutation.assumption(), Proof.chain(fewer));
                assertThat(proves(board, mutant, refutation.assumption())).isFalse();
            }
        });
    }

    @ParameterizedTest
    @EnumSource
    void aRefutationProvesOneOfItsDenialsAndKeepsToItsBound(Inference inference) {
        forEachRefutation(inference, (board, refutation) -> {
            assertThat(refutation.victims()).contains(refutation.assumption());
            assertThat(proves(board, refutation.claimOfDenials(), refutation.victims()))
                    .isTrue();
            Refutation shorter =
                    Prover.of(board, inference, List.of()).refute(refutation.assumption(), refutation.size());
            assertThat(shorter == null || shorter.size() < refutation.size()).isTrue();
        });
    }

    @Test
    void setsAreSingleMovesAndShortenProofs() {
        Set<Move.Kind> kinds = EnumSet.noneOf(Move.Kind.class);
        int[] sizes = new int[2];
        forEachRefutation(Inference.SINGLES, (board, plain) -> {
            Refutation rich =
                    Prover.of(board, Inference.PATTERNS, List.of()).refute(plain.assumption(), Prover.ANY_SIZE);
            rich.moves().forEach(move -> kinds.add(move.kind()));
            sizes[0] += plain.size();
            sizes[1] += rich.size();
        });
        assertThat(kinds).contains(Move.Kind.LOCKED, Move.Kind.NAKED_SET, Move.Kind.HIDDEN_SET);
        assertThat(sizes[1]).isLessThan(sizes[0]);
    }

    @Test
    void theScreenDropsSomeTargetsButNoneThatHasAChain() {
        int chains = 0;
        int dropped = 0;
        for (TrailBoard board : BOARDS) {
            PatternChains search = PatternChains.on(board, EnumSet.allOf(Move.Kind.class));
            List<Integer> kept = search.screen(Suspects.all(board), new Unlimited());
            for (int target : Suspects.all(board)) {
                if (search.against(target, Integer.MAX_VALUE) != null) {
                    assertThat(kept).contains(target);
                    chains++;
                }
            }
            dropped += Suspects.all(board).size() - kept.size();
        }
        assertThat(chains).isPositive();
        assertThat(dropped).isPositive();
    }

    /** The quick net and the prover must agree on what fails. */
    private static void forEachRefutation(Inference inference, BiConsumer<TrailBoard, Refutation> test) {
        int found = 0;
        for (TrailBoard board : BOARDS) {
            for (int candidate : Suspects.all(board)) {
                Refutation refutation = Prover.of(board, inference, List.of()).refute(candidate, Prover.ANY_SIZE);
                if (Net.of(board, inference).fails(candidate)) {
                    assertThat(refutation).isNotNull();
                    test.accept(board, refutation);
                    found++;
                }
            }
        }
        assertThat(found).isPositive();
    }

    private static boolean proves(TrailBoard board, Claim claim, int... eliminations) {
        return Checker.of(board, () -> false)
                .check(new int[0], eliminations, List.of(claim))
                .isValid();
    }

    private static List<TrailBoard> boards() {
        SamplePositions samples = new SamplePositions(1);
        List<TrailBoard> boards = new ArrayList<>();
        for (List<String> rules : List.of(List.<String>of(), List.of(Rules.DIAGONAL), List.of(Rules.ANTIKING))) {
            Geometry geometry = Geometry.builder(9).rules(rules).build();
            boards.add(new TrailBoard(
                    samples.along(samples.hardPuzzle(geometry), 1).get(0)));
        }
        return boards;
    }

    private static final class Unlimited implements Findings {
        @Override
        public StepBuilder step() {
            throw new UnsupportedOperationException("a screen reports no step");
        }

        @Override
        public boolean wantsAll() {
            return true;
        }

        @Override
        public boolean spend(long units) {
            return true;
        }
    }
}
