package org.whydoku.plugins.forcing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import org.whydoku.search.TrueCandidates;
import org.whydoku.testkit.SamplePositions;
import org.whydoku.testkit.StrategyTester;

class NestedNetTest {
    /** By mith. Without its tridagon it needs cases within cases. */
    private static final String LOKI =
            "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
    /** By Arto Inkala. */
    private static final String ESCARGOT =
            "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

    private final StrategyTester tester = StrategyTester.of(NestedNet::new);
    private final List<ReportStep> path = new ArrayList<>();

    @Test
    void everyStepIsSoundOnGeneratedPositions() {
        Geometry knights = Geometry.builder(9).rules(List.of(Rules.ANTIKNIGHT)).build();
        assertThat(tester.sweep(1, List.of(Geometry.classic(), Geometry.of(6), knights), 1)
                        .get("forcing-nested"))
                .isPositive();
    }

    @Test
    void finishesAPuzzleThatNeedsCasesWithinCases() {
        assertThat(deduce(Position.parse(LOKI)).isSolved()).isTrue();
        assertThat(path.stream().flatMap(step -> step.frames().stream()))
                .anyMatch(frame -> frame.depth() == 3)
                .extracting(Frame::text)
                .anyMatch(text -> text.startsWith("Case 1 of"));
    }

    @Test
    void everyStepOfAHardPuzzleCanBeReadAndHasArrows() {
        assertThat(deduce(Position.parse(ESCARGOT)).isSolved()).isTrue();
        assertThat(path)
                .filteredOn(step -> step.frames().size() > 6)
                .isNotEmpty()
                .allSatisfy(step -> {
                    assertThat(step.frames()).hasSizeLessThan(50);
                    assertThat(step.picture().arrows()).isNotEmpty();
                });
    }

    @Test
    void leavesExactlyTheCandidatesOfSomeSolution() {
        SamplePositions samples = new SamplePositions(3);
        Position loose = samples.loosened(samples.hardPuzzle(Geometry.classic()));
        TrueCandidates truth = new Counter(new Cancellation()).trueCandidates(loose, 100_000);
        TrailBoard board = deduce(loose);
        assertThat(path).isNotEmpty();
        assertThat(board.isSolved()).isFalse();
        Position end = board.snapshot();
        for (int cell = 0; cell < loose.geometry().cellCount(); cell++) {
            assertThat(end.candidates(cell)).isEqualTo(truth.witnessed(cell));
        }
    }

    @Test
    void takesAPuzzleWithNoSolutionToItsContradiction() {
        Position wrong = Position.parse(ESCARGOT).toBuilder().given(1, 5).build();
        assertThat(deduce(wrong).isContradictory()).isTrue();
        assertThat(path).isNotEmpty();
    }

    /** Alternates singles with the technique's best step until neither applies. */
    private TrailBoard deduce(Position position) {
        Solver solver = tester.engine().solver();
        TrailBoard board = new TrailBoard(position);
        board.setSingletons();
        while (!board.isSolved() && !board.isContradictory()) {
            Position before = board.snapshot();
            List<Step> steps = solver.hint(before).steps();
            if (steps.isEmpty()) {
                break;
            }
            path.add(tester.engine().narrator(Locale.ENGLISH).step(steps.get(0), before, path.size() + 1));
            board.apply(steps.get(0).placements(), steps.get(0).eliminations());
            board.setSingletons();
        }
        return board;
    }
}
