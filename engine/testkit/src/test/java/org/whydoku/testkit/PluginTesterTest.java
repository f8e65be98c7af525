package org.whydoku.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.generate.Generator;
import org.whydoku.api.generate.Request;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.api.service.Services;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.testkit.Problem.Kind;

class PluginTesterTest {
    @Test
    void aSoundStrategyPassesAndIsToldOfItsMissingWords() {
        TestReport report = PluginTester.of(Singles::new).puzzles(1).run().assertPassed();
        Trial trial = report.trial("testkit-single");

        assertThat(trial.fired()).isBetween(1, trial.cases() - 1);
        assertThat(trial.problems()).extracting(Problem::kind).containsExactly(Kind.MISSING_WORDS);
        assertThat(report.toString()).contains("fired in " + trial.fired() + " of", "'testkit-single.step' is missing");
    }

    @Test
    void aLieIsShrunkToTheOneCellThatShowsIt() {
        Problem problem = problemOf(
                Kind.INVALID_PROOF,
                () -> new Scripted((board, findings) -> {
                    for (int cell = 0; cell < board.geometry().cellCount(); cell++) {
                        if (Digits.count(board.candidates(cell)) == 2) {
                            int digit = Digits.first(board.candidates(cell));
                            findings.step()
                                    .cellTruth("cell", cell)
                                    .place(cell, digit)
                                    .report();
                        }
                    }
                }));

        assertThat(problem.position().geometry().size()).isEqualTo(4);
        assertThat(problem.position().valuesText().replaceAll("[^.]", "")).hasSizeLessThan(5);
    }

    @Test
    void findsTheSmallestGridOnWhichItThrows() {
        Problem problem = problemOf(
                Kind.THREW,
                () -> new Scripted((board, findings) -> {
                    int[] nineByNine = new int[81];
                    nineByNine[board.geometry().cellCount() - 1]++;
                }));

        assertThat(problem.what()).contains("ArrayIndexOutOfBoundsException", "PluginTesterTest.java");
        assertThat(problem.position().geometry().size()).isEqualTo(12);
    }

    @Test
    void aStrategyThatRemembersEarlierBoardsIsNotDeterministic() {
        Supplier<Strategy> onlyOnce = () -> {
            AtomicInteger calls = new AtomicInteger();
            return new Scripted((board, findings) -> {
                if (calls.getAndIncrement() == 0) {
                    new Singles().find(board, findings);
                }
            });
        };

        assertThat(problemOf(Kind.NOT_DETERMINISTIC, onlyOnce).what()).contains("it found []");
    }

    @Test
    void givingUpIsOnlyAWarning() {
        TestReport report = PluginTester.of(() -> new Scripted((board, findings) -> findings.spend(Integer.MAX_VALUE)))
                .puzzles(0)
                .run();

        assertThat(report.assertPassed().trial("scripted").problems())
                .extracting(Problem::kind)
                .containsExactly(Kind.OVER_BUDGET, Kind.NO_RESULT);
    }

    @Test
    void aStrategyThatNeverReturnsEndsItsTrial() {
        Supplier<Strategy> endless = () -> new Scripted((board, findings) -> {
            while (true) {
                findings.spend(1);
            }
        });
        System.setProperty("whydoku.patience", "1");
        try {
            assertThat(problemOf(Kind.NEVER_RETURNED, endless)
                            .position()
                            .geometry()
                            .size())
                    .isEqualTo(4);
        } finally {
            System.clearProperty("whydoku.patience");
        }
    }

    @Test
    void aFormatMustKeepWhatItPromises() {
        class Forgetful extends Named implements PuzzleFormat {
            @Override
            public boolean reads() {
                return true;
            }

            @Override
            public boolean writes() {
                return true;
            }

            @Override
            public boolean recognizes(Input input) throws IOException {
                return input.peek(0).startsWith("size ");
            }

            @Override
            public Parser parser(Input input) {
                return () -> {
                    input.found(1, Puzzle.of(Position.builder(input.geometry(4)).build()));
                    return false;
                };
            }

            @Override
            public Printer printer(Output output) {
                return puzzle -> output.print("size 4\n");
            }
        }

        assertThat(problemOf(Kind.WRONG_RESULT, Forgetful::new).what()).contains("loses something");
    }

    @Test
    void aPageMustEscapeTheTitle() {
        class Careless extends Named implements TraceExporter {
            @Override
            public String fileExtension() {
                return "html";
            }

            @Override
            public String mediaType() {
                return "text/html";
            }

            @Override
            public void export(List<Report> reports, Map<String, String> options, OutputStream out) throws IOException {
                out.write(reports.get(0).title().getBytes(UTF_8));
            }
        }

        assertThat(problemOf(Kind.WRONG_RESULT, Careless::new).what()).contains("does not escape");
    }

    @Test
    void aGeneratorMustTakeItsChanceFromTheSeed() {
        AtomicInteger clock = new AtomicInteger();
        class Unseeded extends Named implements Generator {
            @Override
            public Optional<Position> attempt(Request request, RandomGenerator random, Services services) {
                return Optional.of(new SamplePositions(clock.incrementAndGet()).puzzle(request.geometry()));
            }

            @Override
            public boolean suits(Request request) {
                return request.geometry().size() == 4 && request.symmetry().id().equals("none");
            }
        }

        assertThat(problemOf(Kind.NOT_DETERMINISTIC, Unseeded::new)
                        .position()
                        .geometry()
                        .size())
                .isEqualTo(4);
    }

    @Test
    void aScaleMustKeepItsColumns() {
        class Shifting extends Named implements RatingScale {
            @Override
            public Rating rate(Position position, Map<String, String> options, Services services) {
                return new Rating(1, "1", Map.of("size" + position.geometry().size(), 1), Map.of());
            }
        }

        assertThat(problemOf(Kind.WRONG_RESULT, Shifting::new).what()).contains("gave the fields");
    }

    @Test
    void aKindThatThrowsWhenPlacedFailsAndSparesItsStrategy() {
        Strategy forTheKind = new Strategy() {
            @Override
            public Technique technique() {
                return Technique.builder("for-the-kind", Level.HARD, 1)
                        .forKinds("unplaceable")
                        .build();
            }

            @Override
            public void find(Board board, Findings findings) {}
        };

        TestReport report =
                PluginTester.of(() -> forTheKind, Unplaceable::new).puzzles(1).run();

        assertThat(report.trial("for-the-kind").passed()).isTrue();
        assertThat(report.trial("unplaceable").problems())
                .singleElement()
                .satisfies(problem -> assertThat(problem.what()).contains("nowhere"));
    }

    @Test
    void aKindThatPlacesByChanceFails() {
        Random whim = new Random(1);
        Supplier<ConstraintKind> fickle = () -> new Unplaceable() {
            @Override
            public Optional<Clue> place(Geometry grid, int[] digits, int[] cells) {
                int sum = Arrays.stream(cells).map(cell -> digits[cell]).sum();
                return whim.nextBoolean() ? Optional.of(Clue.of(id(), cells).with("sum", sum)) : Optional.empty();
            }
        };

        assertThat(problemOf(Kind.NOT_DETERMINISTIC, fickle).what()).contains("two runs differ");
    }

    private static class Unplaceable implements ConstraintKind {
        private final SampleCage cage = new SampleCage();

        @Override
        public String id() {
            return "unplaceable";
        }

        @Override
        public Text name() {
            return cage.name();
        }

        @Override
        public Text rule() {
            return cage.rule();
        }

        @Override
        public Placement placement() {
            return cage.placement();
        }

        @Override
        public List<Parameter> parameters() {
            return cage.parameters();
        }

        @Override
        public void define(Clue clue, Definition definition) {
            cage.define(clue, definition);
        }

        @Override
        public Optional<Clue> place(Geometry grid, int[] digits, int[] cells) {
            throw new IllegalStateException("nowhere");
        }
    }

    private static Problem problemOf(Kind kind, Supplier<?> extension) {
        TestReport report = PluginTester.of(extension).puzzles(0).run();
        Problem problem = report.trials().get(0).problems().stream()
                .filter(each -> each.kind() == kind)
                .findFirst()
                .orElseThrow(() -> new AssertionError(report));
        assertThatThrownBy(report::assertPassed).hasMessageContaining(problem.what());
        return problem;
    }

    private record Scripted(BiConsumer<Board, Findings> search) implements Strategy {
        @Override
        public Technique technique() {
            return Technique.builder("scripted", Level.HARD, 1).build();
        }

        @Override
        public void find(Board board, Findings findings) {
            search.accept(board, findings);
        }
    }

    static class Named {
        public String id() {
            return "named";
        }

        public String description() {
            return "";
        }
    }
}
