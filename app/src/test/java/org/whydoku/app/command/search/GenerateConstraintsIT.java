package org.whydoku.app.command.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.generate.Demand;
import org.whydoku.engine.generate.Order;
import org.whydoku.engine.generate.PuzzleMaker;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** Generating with the bundled kinds of constraint. */
class GenerateConstraintsIT {
    private Whydoku whydoku;
    private Catalogue catalogue;
    private Services services;

    @BeforeEach
    void start(@TempDir Path home) {
        whydoku = new Whydoku(home);
        Engine engine = whydoku.engine();
        Cancellation cancellation = new Cancellation();
        cancellation.allow(Duration.ofMinutes(5));
        catalogue = engine.catalogue();
        services = engine.solver(engine.techniques().profile("default"), cancellation)
                .services();
    }

    @Test
    void everyKindMakesAPuzzleThatNeedsIt() {
        assertThat(services.kinds().all()).hasSizeGreaterThan(30);
        for (ConstraintKind kind : services.kinds().all()) {
            Position puzzle = make(Order.builder(Geometry.of(6)), kind.id());
            int[] givens = Counter.candidatesOf(puzzle);

            assertThat(puzzle.geometry().clues()).extracting(Clue::kind).containsOnly(kind.id());
            assertThat(services.counter().count(puzzle, 2)).as(kind.id()).isOne();
            assertThat(services.counter().count(Geometry.of(6), givens, 2))
                    .as(kind.id())
                    .isEqualTo(2);
        }
    }

    @Test
    void theCagesOfAKillerAreSymmetricAndCoverWhatIsNotGiven() {
        Position killer = make(Order.builder(Geometry.classic()), "cage");
        List<List<Integer>> cages = killer.geometry().clues().stream()
                .map(cage -> Arrays.stream(cage.cells()).boxed().toList())
                .toList();

        assertThat(killer.clueCount()).isLessThan(6);
        assertThat(cages.stream().flatMap(List::stream)).doesNotHaveDuplicates().hasSize(81 - killer.clueCount());
        assertThat(cages)
                .allMatch(cage -> cages.contains(
                        cage.stream().map(cell -> 80 - cell).sorted().toList()));
    }

    @Test
    void aLittleKillerKeepsTheGivensWithoutWhichSearchWouldTakeMinutes() {
        Position puzzle = make(Order.builder(Geometry.classic()), "little-killer");

        assertThat(puzzle.clueCount()).isLessThan(17);
        assertThat(services.counter().count(puzzle.geometry(), Counter.candidatesOf(puzzle), 2, 10_000))
                .isOne();
    }

    @Test
    void aMixtureHasEachKindAlsoOnAJigsaw() {
        Position puzzle = make(Order.builder(Geometry.of(7)).randomRegions(true), "arrow", "cage", "xv", "negative-xv");

        assertThat(puzzle.geometry().hasRegions()).isTrue();
        assertThat(puzzle.geometry().rules()).containsExactlyInAnyOrder("arrow", "cage", "xv", "negative-xv");
    }

    @Test
    void aTechniqueGetsItsFurtherKindsInTurn() {
        Order order = Order.builder(Geometry.of(6))
                .techniques(List.of("thermometer-bounds"), Demand.USED)
                .build();
        PuzzleMaker maker = new PuzzleMaker(order, catalogue, services);

        assertThat(maker.make(1, 0).geometry().rules()).containsExactly("thermometer");
        assertThat(maker.make(1, 1).geometry().rules()).containsExactlyInAnyOrder("thermometer", "slow-thermometer");
    }

    @Test
    void theCommandMeetsTheLevelAndRefusesWhatCannotBe() {
        String made = whydoku.run("generate", "--constraints", "thermometer", "--level", "medium", "--seed", "7")
                .exits(0)
                .out();

        assertThat(whydoku.feed(made, "rate", "-", "--scale", "score").exits(0).out())
                .contains("medium");
        assertThat(whydoku.feed(made, "rate", "-", "--scale", "se").exits(1).err())
                .contains("does not rate puzzles with constraints");
        assertThat(whydoku.feed(made, "diagnose", "-").exits(0).out())
                .contains("Constraints: ", "exactly one solution");
        assertThat(whydoku.run("generate", "--constraints", "snake").exits(2).err())
                .contains("no kind of constraint 'snake'");
    }

    private Position make(Order.Builder order, String... kinds) {
        return new PuzzleMaker(order.constraints(List.of(kinds)).build(), catalogue, services).make(1, 0);
    }
}
