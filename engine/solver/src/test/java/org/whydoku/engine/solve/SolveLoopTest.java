package org.whydoku.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whydoku.engine.testing.Strategies.EASY;
import static org.whydoku.engine.testing.Strategies.HARD;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.testing.Strategies;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;

class SolveLoopTest {
    private final Solver solver = engine(Strategies.singles()).solver();

    @Test
    void takesTheFirstTechniqueThatHasAStepAndStartsOverAfterEach() {
        Offer<?> late = Strategies.bundled(Strategies.early("late"), (board, findings) -> {
            if (board.value(13) == 0
                    && IntStream.range(0, 16)
                                    .filter(cell -> board.value(cell) == 0)
                                    .count()
                            < 6) {
                findings.step().cellTruth("cell", 13).place(13, 3).report();
            }
        });

        Trace trace = engine(Strategies.singles(), late).solver().explain(Position.parse(EASY), true);

        assertThat(trace.status()).isEqualTo(Status.SOLVED);
        assertThat(trace.steps())
                .extracting(step -> step.source().id())
                .containsExactly("single", "late", "single", "single", "single", "single");
    }

    @Test
    void onALargeGridACostlyTechniqueThatKeepsFailingRestsButNeverLeavesTheSolveStuck() {
        int[] searches = {0};
        Offer<?> costly = Strategies.bundled(Strategies.early("costly"), (board, findings) -> {
            searches[0]++;
            findings.spend(1_000_000);
            if (board.value(254) != 0) {
                Strategies.findSingles(board, findings);
            }
        });
        Offer<?> allButTheLast =
                Strategies.bundled(Technique.builder("single", Level.EASY, 1).build(), (board, findings) -> {
                    if (board.value(254) == 0) {
                        Strategies.findSingles(board, findings);
                    }
                });
        Position.Builder lastRowOpen = Position.builder(Geometry.of(16));
        for (int cell = 0; cell < 240; cell++) {
            lastRowOpen.given(cell, (cell % 16 + cell / 16 * 4 + cell / 64) % 16 + 1);
        }

        Trace trace = engine(costly, allButTheLast).solver().explain(lastRowOpen.build(), false);

        assertThat(trace.status()).isEqualTo(Status.SOLVED);
        assertThat(trace.steps()).hasSize(16);
        assertThat(trace.steps().get(15).source().id()).isEqualTo("costly");
        assertThat(searches[0]).isLessThan(10);
    }

    @Test
    void guessesOnlyWhereLogicEndsAndBacktracksToTheLatestGuess() {
        Trace stuck = solver.explain(Position.parse(HARD), false);
        Trace solved = solver.explain(Position.parse(HARD), true);

        assertThat(stuck.status()).isEqualTo(Status.STUCK);
        assertThat(solved.status()).isEqualTo(Status.SOLVED);
        assertThat(solved.steps().subList(0, stuck.steps().size())).allMatch(Step::isDeduction);
        assertThat(solved.steps().get(stuck.steps().size()).source()).isEqualTo(Source.GUESS);
        assertThat(solved.steps()).anyMatch(step -> step.is(Source.BACKTRACK));
        assertThat(new Verifier(new Cancellation()).firstFault(solved, "")).isEmpty();
        assertThat(new Replay(solved.start(), solved.steps()).end().valuesText())
                .startsWith("264589731");
    }

    @Test
    void refutesEveryGuessOfAPositionWithNoSolution() {
        Position wrong =
                Position.parse(HARD).toBuilder().restrict(0, ~Digits.of(2)).build();

        Trace trace = solver.explain(wrong, true);

        assertThat(trace.status()).isEqualTo(Status.CONTRADICTION);
        assertThat(Step.standOnGuess(trace.steps())).isFalse();
        assertThat(trace.solutions().mistake()).isTrue();
    }

    @Test
    void namesWhatGaveUpAndNotWhatFoundNothing() {
        Offer<?> tireless =
                Strategies.bundled(Technique.builder("tireless", Level.HARD, 1).build(), (board, findings) -> {
                    while (findings.spend(1_000_000)) {}
                });

        Trace trace = engine(Strategies.singles(), tireless).solver().explain(Position.parse(HARD), false);

        assertThat(trace.gaveUp()).containsExactly("tireless");
    }

    @Test
    void tellsOfEachStepAndStopsWhenCancelled() {
        Engine engine = engine(Strategies.singles());
        Cancellation cancellation = new Cancellation();
        Solver stoppable = engine.solver(solver.profile(), cancellation);
        List<Integer> heard = new ArrayList<>();
        stoppable.listen((number, step, board) -> {
            heard.add(board.emptyCells());
            if (number == 2) {
                cancellation.cancel();
            }
        });

        assertThatThrownBy(() -> stoppable.explain(Position.parse(EASY), true))
                .isInstanceOf(CancellationException.class);
        assertThat(heard).containsExactly(5, 4);
    }

    private static Engine engine(Offer<?>... offers) {
        return new Engine(
                new Catalogue(List.of(offers)),
                fault -> {
                    throw new AssertionError(fault.message());
                },
                null);
    }
}
