package org.whydoku.engine.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whydoku.engine.testing.Strategies.EASY;
import static org.whydoku.engine.testing.Strategies.installed;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.api.service.Services;
import org.whydoku.api.service.SolutionCounter;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.catalogue.Origin;
import org.whydoku.engine.find.Fault;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.testing.Strategies;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Trace;

class GuardTest {
    private static final String PATIENCE = "whydoku.patience";

    private final Position puzzle = Position.parse(EASY);
    private final List<Fault> faults = new ArrayList<>();

    @AfterEach
    void bePatientAgain() {
        System.clearProperty(PATIENCE);
    }

    @Test
    void aSolveIsHandedToAnotherThreadOnceAndNotForEachCall() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Solver solver = solver(installed("guest", (board, findings) -> threads.add(Thread.currentThread())));
        solver.listen((number, step, board) -> threads.add(Thread.currentThread()));

        assertThat(solver.explain(puzzle, false).steps()).hasSize(6);
        assertThat(threads).hasSize(1).doesNotContain(Thread.currentThread());
    }

    @Test
    void aSolveBeginsAgainWithoutAStrategyThatHangsHalfWay() {
        System.setProperty(PATIENCE, "1");
        Semaphore release = new Semaphore(0);
        AtomicInteger calls = new AtomicInteger();
        Solver solver = solver(installed("guest", (board, findings) -> {
            if (calls.incrementAndGet() == 3) {
                release.acquireUninterruptibly();
            }
            Strategies.findSingles(board, findings);
        }));

        Trace trace = solver.explain(puzzle, false);
        release.release();

        assertThat(trace.status()).isEqualTo(Status.SOLVED);
        assertThat(trace.steps()).allMatch(step -> step.source().id().equals("single"));
        assertThat(solver.explain(puzzle, false).steps()).hasSameSizeAs(trace.steps());
        assertThat(faults).extracting(Fault::kind).containsExactly(Fault.Kind.NEVER_RETURNED);
    }

    @Test
    void whatASearchWasHandedIsDeadOnceItReturnsAndUsingItIsThePluginsFault() {
        record Kept(Board board, Findings findings, StepBuilder step) {}
        AtomicReference<Kept> kept = new AtomicReference<>();
        Solver solver =
                solver(installed("late", (board, findings) -> kept.set(new Kept(board, findings, findings.step()))));
        solver.hint(puzzle);

        assertThatThrownBy(() -> kept.get().step().place(2, 3)).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> kept.get().findings().spend(1)).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> kept.get().board().value(0)).isInstanceOf(IllegalStateException.class);
        assertThat(solver.explain(puzzle, false).status()).isEqualTo(Status.SOLVED);
        assertThat(faults).singleElement().extracting(Fault::message).asString().contains("'late'", "had returned");
    }

    @Test
    void aSearchMayUseThreadsOfItsOwnWhileItLasts() {
        Solver solver = solver(installed(
                "parallel",
                (board, findings) -> CompletableFuture.runAsync(
                                () -> Strategies.findSingles(board, findings), task -> new Thread(task).start())
                        .join()));

        assertThat(solver.explain(puzzle, false).steps())
                .hasSize(6)
                .allMatch(step -> step.source().id().equals("parallel"));
        assertThat(faults).isEmpty();
    }

    @Test
    void whatAScaleWasHandedIsDeadOnceItReturns() throws Exception {
        AtomicReference<Services> kept = new AtomicReference<>();
        Solver solver = solver(scale(services -> {
            kept.set(services);
            return Integer.toString(
                    services.path(puzzle, services.profile()).steps().size());
        }));

        assertThat(solver.rate("guest", puzzle, Map.of()).text()).isEqualTo("6");
        assertThatThrownBy(() -> kept.get().counter()).hasMessageContaining("once that call has ended");
    }

    @Test
    void aScaleMayKeepItsServicesAndTheirCounterForItsLaterCallsOnTheSameSolver() throws Exception {
        record Kept(Services services, SolutionCounter counter) {}
        AtomicReference<Kept> first = new AtomicReference<>();
        Offer<?> keeper = scale(services -> {
            first.compareAndSet(null, new Kept(services, services.counter()));
            Kept kept = first.get();
            return kept.services().profile().size() + " " + kept.counter().count(puzzle, 2);
        });
        Solver solver = solver(keeper);

        assertThat(solver.rate("guest", puzzle, Map.of()).text()).isEqualTo("1 1");
        assertThat(solver.rate("guest", puzzle, Map.of()).text()).isEqualTo("1 1");
        assertThatThrownBy(() -> first.get().services().profile()).hasMessageContaining("once that call has ended");
        assertThatThrownBy(() -> solver(keeper).rate("guest", puzzle, Map.of()))
                .hasMessageContaining("once that call has ended");
    }

    @Test
    void aScaleThatRatesWithItselfKeepsItsServicesAfterTheInnerCall() throws Exception {
        AtomicInteger calls = new AtomicInteger();
        Solver solver = solver(scale(services -> calls.incrementAndGet() > 1
                ? "inner"
                : services.rate("guest", puzzle).text() + " "
                        + services.profile().size()));

        assertThat(solver.rate("guest", puzzle, Map.of()).text()).isEqualTo("inner 1");
    }

    @Test
    void aRatingCannotAddALine() throws Exception {
        Solver solver = solver(scale(services -> "1\n" + EASY + " 9"));

        assertThatThrownBy(() -> solver.rate("guest", puzzle, Map.of()))
                .hasMessageStartingWith("the scale 'guest' of plugin 'guest' gave a rating that is not one line");
    }

    private Offer<?> scale(Function<Services, String> text) throws ReflectiveOperationException {
        RatingScale scale = new RatingScale() {
            @Override
            public String id() {
                return "guest";
            }

            @Override
            public String description() {
                return "";
            }

            @Override
            public Rating rate(Position position, Map<String, String> options, Services services) {
                return new Rating(1, text.apply(services), Map.of(), Map.of());
            }
        };
        return Guard.around(
                new Offer<>(new Origin("guest", "1.0.0", false), scale, () -> scale), "scale 'guest'", message -> {});
    }

    private Solver solver(Offer<?> guest) {
        return new Engine(new Catalogue(List.of(guest, Strategies.singles())), faults::add, null).solver();
    }
}
